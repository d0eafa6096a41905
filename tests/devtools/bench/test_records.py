from bot.devtools.bench import records


async def test_each_kind_of_long_work_is_measured_to_its_end():
    figures = {each.key: each.value for each in await records.figures(400, 60, seed=0)}
    for name in "season_close", "reset", "void":
        assert 0 < figures[f"{name}_wait_ms"] < 1000 * figures[f"{name}_done_s"]
