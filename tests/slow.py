"""Split a sweep between `make test` and `make test-slow`."""

import pytest


def slow(*values, **options):
    """Return one case of a parametrized test that only `make test-slow` runs."""
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def sampled(cases, *quick):
    """Return the cases of a test with one parameter, all of them slow but those that are named."""
    cases = list(cases)
    assert all(each in cases for each in quick)
    return [each if each in quick else slow(each) for each in cases]
