"""What a page holds in place of the answer: hashes to check a guess by, and a reward that only a right one opens."""

import hmac
import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any

from cluesmith.model.guesses import accepted, rules_for_a_script
from cluesmith.model.place_guesses import accepted_for_a_place, near_forms, small_words

# Slows a search through a dictionary, yet takes a phone only a moment.
ROUNDS = 5000
# There are many more near misses, whose hashes are also cut short.
_NEAR_ROUNDS, _NEAR_DIGITS = 200, 8


def lock(salt: str, answers: Iterable[str], reward: Mapping[str, Any]) -> dict[str, Any]:
    """By its hash, each accepted form has the reward, sealed under the digest that came just before that hash."""
    return _lock(salt, {form for answer in answers for form in accepted(answer)}, reward)


def lock_for_a_place(salt: str, answers: Iterable[str], reward: Mapping[str, Any]) -> dict[str, Any]:
    """It also opens without small words, and knows a near miss."""
    forms = frozenset(form for answer in answers for form in accepted_for_a_place(answer))
    near = {"rounds": _NEAR_ROUNDS, "hashes": _near_hashes(salt, forms)}
    return _lock(salt, forms, reward) | {"small": small_words(), "near": near}


@lru_cache(maxsize=256)
def _near_hashes(salt: str, forms: frozenset[str]) -> list[str]:
    digests = (_stretched.__wrapped__(f"{salt}?{form}", _NEAR_ROUNDS) for form in near_forms(forms))
    return sorted(digest.hex()[:_NEAR_DIGITS] for digest in digests)


def _lock(salt: str, forms: Iterable[str], reward: Mapping[str, Any]) -> dict[str, Any]:
    keys = {_stretched(salt + form, ROUNDS) for form in forms}
    secret = json.dumps(reward).encode()
    rewards = {sha256(key).hexdigest(): b64encode(sealed(secret, key)).decode() for key in keys}
    return {"salt": salt, "rounds": ROUNDS, "rewards": dict(sorted(rewards.items())), "rules": rules_for_a_script()}


@lru_cache(maxsize=8192)
def _stretched(text: str, rounds: int) -> bytes:
    digest = text.encode()
    for _round in range(rounds - 1):
        digest = sha256(digest).digest()
    return digest


def sealed(secret: bytes, key: bytes) -> bytes:
    """With AES-GCM, after its 12-byte nonce. That comes from the contents, so one hunt always gives the same files."""
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    nonce = hmac.digest(key, secret, "sha256")[:12]
    return nonce + AESGCM(key).encrypt(nonce, secret, None)
