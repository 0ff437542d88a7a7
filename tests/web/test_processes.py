"""The server outlives its jobs, and no job outlives its client or the server."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial

import httpx
import psutil
import pytest

from cluesmith import PuzzleError
from cluesmith.web import queues
from cluesmith.web.processes import Processes
from tests.support.server import DOWNLOAD, HEAVY_JOB, PREVIEW, serving
from tests.support.workshop import puzzle_job


def until(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("It never happened.")


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@contextmanager
def heavy_job(address, pid):
    """Its process, which gives way to previews, while its client waits."""

    def worker():
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(pid)
            return [each for each in server.children(recursive=True) if each.nice() > server.nice()]

    async def start():
        client = httpx.AsyncClient(base_url=address, timeout=60, trust_env=False)
        job = asyncio.create_task(client.post(DOWNLOAD, json=HEAVY_JOB))
        return job, (await asyncio.to_thread(until, worker))[0]

    with asyncio.Runner() as runner:
        _job, process = runner.run(start())
        yield process


@pytest.mark.thorough
def test_a_job_ends_with_its_client_and_every_process_with_the_server():
    with serving() as (address, pid):
        with heavy_job(address, pid) as job:
            assert httpx.post(address + PREVIEW, json=puzzle_job("Jam"), trust_env=False, timeout=60).is_success
            assert not is_gone(job)
        # Painting all of its pictures would take many times as much.
        until(lambda: is_gone(job) or job.cpu_times().user > 20)
        assert is_gone(job)
        with heavy_job(address, pid):
            family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
            os.kill(pid, signal.SIGINT)
            assert until(lambda: all(map(is_gone, family)))


@pytest.mark.parametrize(
    ("job", "cause"), [(partial(time.sleep, 600), "more than 2 seconds"), (partial(os._exit, 9), "more memory")]
)
@pytest.mark.thorough
def test_a_job_that_overruns_or_dies_gets_a_sentence(job, cause, monkeypatch):
    lane = queues.HEAVY._replace(seconds=2 if "seconds" in cause else 60)
    monkeypatch.setattr(queues, "HEAVY", lane)

    async def scenario():
        jobs = queues.Work(Processes())
        try:
            with pytest.raises(PuzzleError, match=cause):
                await jobs.run(lane, job)
            return await jobs.run(queues.QUICK, partial(sum, [1, 2]))
        finally:
            jobs.runner.stop()

    assert asyncio.run(scenario()) == 3


def test_what_cannot_finish_is_refused(client):
    response = client.post(DOWNLOAD, json=json.loads(json.dumps(HEAVY_JOB).replace("1200", "3000")))
    assert response.status_code == 422 and "painted pictures" in response.text


def test_serve_opens_the_browser_once_it_answers(tmp_path, monkeypatch):
    (tmp_path / "browser.py").write_text("import sys, pathlib; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])")
    monkeypatch.setenv("BROWSER", f"{sys.executable} {tmp_path / 'browser.py'} {tmp_path / 'opened'} %s")
    with serving(subprocess.DEVNULL, "--open") as (address, _pid):
        assert until(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text()) == f"{address}/"
