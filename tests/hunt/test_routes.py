from collections import Counter
from itertools import pairwise
from math import ceil, comb, factorial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesmith.hunt.routes.spread import routes


@settings(max_examples=40)
@given(st.integers(0, 11), st.integers(1, 30), st.integers(0, 5))
@pytest.mark.thorough
def test_every_site_once_no_crowding_and_different_routes(sites, teams, seed):
    found = routes(sites, teams, seed)
    assert [sorted(route) for route in found] == [list(range(sites))] * teams
    assert all(max(Counter(step).values()) == ceil(teams / sites) for step in zip(*found, strict=True))
    assert len(set(map(tuple, found))) == min(teams, factorial(sites))


@pytest.mark.parametrize(("sites", "teams"), [(9, 12), (4, 8), (5, 8), (6, 6), (7, 4), (24, 24)])
def test_as_few_shared_pairs_as_counting_allows(sites, teams):
    walked = Counter(leg for route in routes(sites, teams, 0) for leg in pairwise(route))
    # With more legs walked than there are pairs of sites, each extra leg must be shared.
    unavoidable = max(0, walked.total() - sites * (sites - 1))
    assert sum(comb(count, 2) for count in walked.values()) == unavoidable
