## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = No card was played in this match, so there is nothing to review.
refusal-not-your-decision = Only the player who made that choice can open it. Tap **{ button-review }** to see your own.
percent = { $number }%
picture-hand = Hand

analysis-title = Review
analysis-side =
    { $whose ->
        [you] you
        [your-team] your team
       *[others] { $colours }
    }
analysis-chart-title =
    { $whose ->
        [you] Your chance to win
        [your-team] Your team's chance
       *[others] { $side }: chance
    }
analysis-chart-alt = { $title }, move by move. It began at { $first }%, stayed between { $lowest }% and { $highest }%, and ended at { $last }%.
analysis-turn = Hand { $hand }: from { $before }% to { $after }%
analysis-sat-out =
    { $count ->
        [one] { $names } had no move.
       *[other] { $names } had no move.
    }
analysis-no-turns = No single move turned this match.
analysis-stopped = The match was not played to its end. It stopped with a chance of { $chance }% for { $side }.

analysis-causes-title = Cards or play?
analysis-causes = What took the chance from { $first }% to { $last }%:
analysis-cause-own =
    { $whose ->
        [you] Your mistakes
        [your-team] Your team's mistakes
       *[others] Mistakes by { $side }
    }
analysis-cause-rivals =
    { $rivals ->
        [one] The other side's mistakes
       *[other] The others' mistakes
    }
analysis-cause-cards = The luck of the cards
analysis-entry-cards = Cards dealt that bring a pawn out ({ $cards }), where { $expected } each is average:

analysis-accuracy-title = Accuracy
analysis-accuracy-means = The average score of a player's choices: 100% for one as good as the expert's, down to 0% for one that gave away { $points }% of the chance to win. Forced moves don't count.
analysis-no-choices = never had a choice
analysis-no-mistakes =
    { $count ->
        [one] **The expert found no mistake in your one choice.**
       *[other] **The expert found no mistake in your { $count } choices.**
    }
analysis-no-reasons = **The expert would sometimes have chosen otherwise, but for no reason that it can show.**
analysis-mistakes =
    { $count ->
        [one] **A mistake to learn from**, and what it did to the chance to win. Tap it to see what was better.
       *[other] **{ $count } mistakes to learn from**, and what each did to the chance to win. Tap one to see what was better.
    }
analysis-open-mistake =
    Hand { $hand }, { $turn ->
        [0] passing
       *[other] turn { $turn }
    }: { $best }% → { $chosen }%

## One mistake, and trying it again

analysis-mistake-title = Your choice in hand { $hand }
analysis-retry-title = Hand { $hand } again
analysis-place = { $number } of { $count }
analysis-chose-play = You played **{ $card }**: { $move }.
analysis-chose-give = You passed **{ $card }**.
analysis-now-play = Now you play **{ $card }**: { $move }.
analysis-now-give = Now you pass **{ $card }**.
analysis-better-play = Better was **{ $card }**: { $move }.
analysis-better-give = Better was to pass **{ $card }**.
analysis-cost =
    That lowered { $whose ->
        [you] your
       *[your-team] your team's
    } chance to win **from { $best }% to { $chosen }%**.
analysis-tried = The expert tried both choices { $tries } times to the end of the hand, guessing the cards that you couldn't see.
analysis-knew = These chances count your own cards, which the chart doesn't.
analysis-button-retry = Try again
analysis-button-next = Next
analysis-button-overview = Overview
analysis-verdict-best = ✅ **That is the expert's choice.**
analysis-verdict-good = ✅ **That is as good as the expert's choice**, as far as it can tell.
analysis-verdict-better = ↗️ **That is better than in the match**, but not yet the best.
analysis-verdict-same = **That is what you chose in the match.**
analysis-verdict-equal = **That is about as costly as your choice in the match.**
analysis-verdict-worse = ↘️ **That is worse than in the match.**
analysis-three-chances = Chance to win: { $now }% now, { $then }% in the match, { $best }% at best.

## Why a choice was worse, or the other better: what follows it, and how often beside the other.
## $means is why-means, and $instead is why-other. $who is you or other, and $side is ours or theirs.

why-other =
    { $choice ->
        [yours] your choice
       *[better] the better choice
    }
why-count =
    { $count ->
        [certain] With { $instead }, that doesn't happen.
        [never] That happened in { $here } of { $tries } tries, and never with { $instead }.
       *[less] That happened in { $here } of { $tries } tries, against { $there } with { $instead }.
    }
why-tries =
    { $count ->
        [certain] {""}
       *[other] , in { $here } of { $tries } tries
    }
why-pawn =
    { $side ->
        [theirs] The opposing { $pawn }
       *[ours] { $pawn }
    }
why-means =
    { $often ->
        [mostly] , mostly
       *[always] {""}
    } { $by ->
        [own] with your { card-name }
        [gift] with the { card-name } that you pass
        [passed] with the { card-name } that you passed
        [card] with { $colour }'s { card-name }
       *[pawn] { $kind ->
            [captured] by
            [in-reach] by
           *[other] with
        } { $other }
    }
why-wins =
    { $side ->
        [ours] You then win
       *[theirs] An opponent then wins
    } the match in this very hand{ $means }. { why-count }
why-stuck =
    { $who ->
        [you] You then get stuck{ $means }, and sit out the hand.
       *[other] { hint-seat } then gets stuck{ $means }, and sits out the hand.
    } { why-count }
why-home = { why-pawn } then gets home in this hand{ $means }. { why-count }
why-enters = { why-pawn } then comes out in this hand{ $means }. { why-count }
why-captured = { why-pawn } is then captured{ $means }, and has to start again. { why-count }
why-squares =
    { $steps ->
        [one] a square
       *[other] about { $steps } squares
    }
why-swap-gains = { why-pawn } is then swapped { why-squares } nearer home{ $means }. { why-count }
why-swap-delays = { why-pawn } is then swapped { why-squares } further from home{ $means }. { why-count }
why-shortcut = { why-pawn } then saves a lap by backing up to its home{ $means }. { why-count }
why-backs = { why-pawn } then loses ground by going backward{ $means }. { why-count }
why-round-again = { why-pawn } then misses its home{ $means }, and has to go round again. { why-count }
why-blocks = { why-pawn } then stops short in its home, and blocks the squares beyond it for the other pawns. { why-count }
why-near-home = { why-pawn } then ends the hand close to its home. { why-count }
why-near-shortcut = { why-pawn } then ends the hand where a move backward would save it a lap. { why-count }
why-safe = { why-pawn } then ends the hand on its start square, where it is safe and blocks the way. { why-count }
why-on-start = { why-pawn } then ends the hand on another colour's start square, where a new pawn would capture it. { why-count }
why-in-reach = { why-pawn } then ends the hand within reach of a capture{ $means }. { why-count }
why-distance =
    { why-pawn } then ends the hand { $here ->
        [one] a square
       *[other] about { $here } squares
    } from home, against { $there } with { $instead }.

## The same for what the better move does at once. $spare counts the cards left that bring a pawn out.

why-not-home = { $pawn } then doesn't get home in this hand{ why-tries }. The better choice makes it safe at once.
why-not-enters =
    { $pawn } then stays in the nest for the rest of this hand{ why-tries }{ $spare ->
        [0] : you have no card left that brings a pawn out
       *[other] {""}
    }. The better choice puts it in play at once.
why-not-captured =
    { why-pawn }, { $steps ->
        [one] a square
       *[other] { $steps } squares
    } from home, then escapes capture in this hand{ why-tries }. With the better choice, it has to start all over again.
