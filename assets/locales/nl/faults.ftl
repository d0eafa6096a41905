answer-lost = Discord nam mijn antwoord niet aan. Met `/table list` zie je hoe je tafels ervoor staan.
answer-refused = Ik kan in dit kanaal niet antwoorden. { $cause }
broken-match = Sorry, ik kan deze partij niet meer lezen. Een speler kan de tafel sluiten met `/table leave`, een moderator met `/table end`. Niemand verliest daardoor.
broken-match-closed = Deze partij was niet meer te lezen en is zonder uitslag gesloten.
