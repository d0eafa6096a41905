answer-lost = Discord didn't take my answer. `/table list` shows how your tables stand.
answer-refused = I can't answer in this channel. { $cause }
broken-match = Sorry, I can't read this match any more. A player can close it with `/table leave`, or a moderator with `/table end`. Nobody loses by that.
broken-match-closed = This match could no longer be read, and was closed without a result.
