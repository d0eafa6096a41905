import pytest

# So that a broken promise shows its values, as an assertion in a test does.
pytest.register_assert_rewrite("tests.cogs.any_story.promises")
