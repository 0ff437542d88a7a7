from collections import Counter
from math import ceil, factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesmith.hunt.routes import routes, shared_pairs


@settings(max_examples=40)
@given(st.integers(0, 11), st.integers(1, 30), st.integers(0, 5))
def test_every_site_once_no_crowding_and_different_routes(sites, teams, seed):
    found = routes(sites, teams, seed)
    assert [sorted(route) for route in found] == [list(range(sites))] * teams
    assert all(max(Counter(step).values()) == ceil(teams / sites) for step in zip(*found, strict=True))
    assert len(set(map(tuple, found))) == min(teams, factorial(sites))


@pytest.mark.parametrize(
    ("sites", "teams", "least"), [(9, 12, 24), (4, 8, 12), (5, 8, 12), (6, 6, 0), (7, 4, 0), (24, 24, 0)]
)
def test_as_few_shared_pairs_as_counting_allows(sites, teams, least):
    # With more legs walked than there are pairs of sites, each extra leg must be shared.
    assert least == max(0, (teams - sites) * (sites - 1))
    assert shared_pairs(routes(sites, teams, 0)) == least
