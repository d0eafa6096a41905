## Why `spelkast engine` refuses a request. It always answers in English.

protocol-fault = The engine failed on this request through a fault of its own. Its standard error has the details.

refusal-line-too-long = The line is longer than { $limit } bytes.
refusal-line-not-utf8 = The line is not UTF-8, from byte { $byte }.
refusal-line-empty = The line is empty. Send one JSON object a line.
refusal-line-too-deep = The line nests lists and objects more than { $limit } deep.
refusal-line-not-json = The line is not JSON: { $problem } at character { $column }.
refusal-line-not-object = A request must be a JSON object with the field op.
refusal-number-too-long = A number on this line has more than { $limit } digits.

refusal-unknown-op = There is no op “{ $op }”. The ops are: { $known }.
refusal-unknown-level = There is no level “{ $level }”. The levels are: { $known }.
refusal-field-missing = The field { $name } is missing.
refusal-field-repeated = The field “{ $name }” is given more than once.
refusal-field-misspelt = There is no field “{ $name }”. Did you mean { $meant }?
refusal-field-type =
    { $kind ->
        [int] The field { $name } must be a whole number, not { $value }.
        [list] The field { $name } must be a list, not { $value }.
        [dict] The field { $name } must be an object, not { $value }.
       *[str] The field { $name } must be a string, not { $value }.
    }
refusal-rule-outside-rules = The rule { $name } belongs inside the field rules.

refusal-row-shape = The field { $name } must be a guess, its black pins and its white pins, such as ["1123", 1, 0], not { $value }.
refusal-impossible-pins = No code fits { $name }: { $black } black and { $white } white pins are impossible.
refusal-no-rows-left = The round is over: the board has { $rows } rows, and { $count } are filled.

refusal-seats-differ = The rules say { $rules } seats, and the position has { $position }.
refusal-no-such-seat = There is no seat { $seat }. The seats are 0 to { $last }.
refusal-team-has-won = The game is over: the team of seats { $seats } has every pawn home.
refusal-seat-has-won = The game is over: seat { $seat } has every pawn home.
refusal-no-exchange = No card is passed under the rule no_exchange.
refusal-no-exchange-alone = No card is passed when every seat plays alone.
refusal-no-jokers = The deck has no joker under the rule no_jokers.
refusal-deal-has-no-jokers = The deck has no joker under the deal { $deal }.
refusal-too-many-copies = The deck has { $most } copies of the card { $card }, and hand and played hold { $count }.
refusal-gave-alone = No card is passed when every seat plays alone, so leave out the field gave.
refusal-gave-no-exchange = No card is passed under the rule no_exchange, so leave out the field gave.
refusal-gave-to-empty-hand = The partner, seat { $partner }, has no cards in hand_sizes, so leave out the field gave.
refusal-gave-no-copy-left = The partner can't hold the card { $card } of the field gave: all { $most } copies are in hand and played.
refusal-deck-exceeded = The deck has { $deck } cards, and hand_sizes and played add up to { $count }.
refusal-hand-size = A hand has 1 to { $most } cards, and this one has { $count }.
refusal-hand-sizes = The field hand_sizes must hold { $seats } numbers from 0 to { $most }, one for each seat.
refusal-no-legal-move = This hand has no legal move, so it has to be discarded.
