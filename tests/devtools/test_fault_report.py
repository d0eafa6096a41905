from bot.devtools.fault_run import Report


def test_a_run_is_clean_only_with_answered_moves_and_no_fault():
    clean = {"answered moves": 7, "moves doubled": [], "checked": "skipped"}
    assert Report(clean).is_clean
    assert not Report(clean | {"answered moves": 0}).is_clean
    faulty = Report(clean | {"moves doubled": [(1, 4), (2, 9)]})
    assert not faulty.is_clean
    assert [line.split()[-1] for line in str(faulty).splitlines()] == ["7", "2", "skipped"]
