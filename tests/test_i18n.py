"""A catalogue that parses each message when it is first used says what a whole one would."""

import pytest
from fluent.runtime import FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.i18n import LANGUAGES, Catalogue
from bot.resources import asset


class References(Visitor):
    def __init__(self, entry):
        self.keys = set()
        self.visit(entry)

    def visit_MessageReference(self, node):  # noqa: N802
        self.keys.add(node.id.name)


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_is_read_whole_and_with_those_that_it_quotes(language):
    sources = (path.read_text("utf-8") for path in asset("locales", language).glob("*.ftl"))
    entries = [each for source in sources for each in FluentResource(source).body]
    messages = [each for each in entries if not isinstance(each, ast.BaseComment)]
    catalogue = Catalogue(language)
    assert not catalogue._messages
    for message in messages:
        assert catalogue.has_message(message.id.name)
        assert catalogue._messages[message.id.name].value.equals(message.value)
        assert References(message).keys <= catalogue._messages.keys()
    assert len(messages) > 1000
    assert not catalogue.has_message("no-such-message")
