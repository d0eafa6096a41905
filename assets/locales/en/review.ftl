## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = No card was played in this match, so there is nothing to review.
refusal-not-your-decision = Only the player who made that choice can open it. Tap **Review** to see your own.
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
analysis-causes-none = Neither had made much difference yet.
analysis-luck =
    { $how ->
        [good] The cards were kind to { $side }.
        [bad] The cards were unkind to { $side }.
       *[even] The cards were fair to { $side }.
    }
analysis-rivals =
    { $rivals ->
        [one] the other side
       *[other] the others
    }
analysis-skill =
    { $how ->
        [good] Mistakes hurt { $side } less than { analysis-rivals }.
        [bad] Mistakes hurt { $side } more than { analysis-rivals }.
       *[even] Mistakes made little difference.
    }
analysis-parts = Cut what happened into 10 slices: **{ $cards } for the cards, { $play } for the play**.

analysis-accuracy-title = Accuracy
analysis-accuracy-means = The average score of a player's choices: 100% for one as good as the expert's, down to 0% for one that lowered the chance to win by { $points } points. Forced moves don't count.
analysis-no-choices = never had a choice
analysis-no-mistakes =
    { $count ->
        [one] **The expert found no mistake in your one choice.**
       *[other] **The expert found no mistake in your { $count } choices.**
    }
analysis-mistakes =
    { $count ->
        [one] **Your only mistake.** Tap it to see what was better.
       *[other] **Your { $count } costliest choices.** Tap one to see what was better.
    }
analysis-open-mistake =
    { $points ->
        [one] Hand { $hand }: cost 1 point
       *[other] Hand { $hand }: cost { $points } points
    }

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
    That cost { $whose ->
        [you] you
       *[your-team] your team
    } **{ $points ->
        [one] 1 point
       *[other] { $points } points
    }**: the chance to win was { $chosen }% instead of { $best }%.
analysis-knew = These chances count your own cards, which the chart doesn't.
analysis-marked = The board marks the better move. { analysis-knew }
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

## Why a choice was worse, or the other better. The hints give more reasons.

why-captures-own = That sends { $pawn }, of your own side, back to its nest
why-round-again = { $pawn } misses its home, and has to go round again
why-loses-ground =
    { $steps ->
        [one] { $pawn } ends a square further from home
       *[other] { $pawn } ends { $steps } squares further from home
    }
why-helps-rival =
    { $steps ->
        [one] That brings the rival { $pawn } a square nearer home
       *[other] That brings the rival { $pawn } { $steps } squares nearer home
    }
why-stuck =
    { $count ->
        [one] As the pawns then stand, you can't play your last card
       *[other] As the pawns then stand, you can't play any of your other { $count } cards
    }
why-only-bad-moves = As the pawns then stand, your other cards can only hurt you
why-on-start = That leaves { $pawn } on { hint-seat }'s start square, where a new pawn would capture it
why-in-reach = That leaves { $pawn } within { $other }'s reach
why-leaves-safety = { $pawn } gives up its start square, where it is safe and blocks the way
why-can-wait = There was no hurry: you still have that move after the better one
why-needed =
    You gave away the { card-name } that could { $use ->
        [wins] win the game
        [home] take { $pawn } home
        [shortcut] back { $pawn } up to its home
        [enters] bring a pawn out
        [swap-gains] swap { $pawn } nearer home
        [pushes-past] push { $pawn } past its home
       *[captures] capture a rival pawn
    }
why-captures = The rival { $pawn } has to start all over again
why-captures-more = That sends { $count } rival pawns back to their nest
why-captures-further = { $pawn } had come further than { $other }, so it is the better catch
why-deeper = { $pawn } goes deeper into its home, which makes room behind it
why-keeps = You keep your { card-name } for later
why-no-use = As the pawns stand, this card gains you nothing, and the other does
why-partner-can-play = As the pawns stand, { hint-seat } can play this card, and not the other
why-unclear = No single reason stands out: the expert weighs all the pawns and your other cards together
