## Why the Tokken expert would make a move. $pawn and $other are labels, such as R2.

hint-seat =
    { $seat ->
       *[0] { seat-0 }
        [1] { seat-1 }
        [2] { seat-2 }
        [3] { seat-3 }
        [4] { seat-4 }
        [5] { seat-5 }
    }

hint-wins = It wins the match
hint-home = { $pawn } is safe at home
hint-captures = { $pawn } captures { $other }
hint-sweeps = { $pawn } captures { $count } opposing pawns in one sweep
hint-pushes-onto = You push { $pawn } onto { $other }, which is captured
hint-pushes-past = You push { $pawn } past its home
hint-shortcut = { $pawn } backs up to its home, and saves a lap
hint-swap-gains =
    { $steps ->
        [one] The swap puts { $pawn } a square nearer home
       *[other] The swap puts { $pawn } { $steps } squares nearer home
    }
hint-swap-delays =
    { $steps ->
        [one] The swap sets { $pawn } back a square
       *[other] The swap sets { $pawn } back { $steps } squares
    }
hint-lines-up = Your { card-name } can then take { $pawn } home
hint-lines-up-shortcut = Your { card-name } can then back { $pawn } up to its home
hint-enters = { $pawn } comes out of the nest
hint-leaves-start = { $pawn } leaves { hint-seat }'s start square
hint-escapes = { $pawn } gets out of { $other }'s reach
hint-threatens = { $pawn } can then capture { $other } with your { card-name }
hint-deeper = { $pawn } moves deeper into its home
hint-advances =
    { $steps ->
        [one] { $pawn } gets a square nearer home
       *[other] { $pawn } gets { $steps } squares nearer home
    }
hint-forced = You have no other move
hint-least-harm = Your other moves look worse

## Why it would pass a card. $seat is the partner's.

hint-give-wins = { hint-seat } can win the match with it
hint-give-home = { hint-seat } can take { $pawn } home with it
hint-give-shortcut = { hint-seat } can back { $pawn } up to its home with it
hint-give-captures = { hint-seat } can capture { $other } with it
hint-give-sweeps = { hint-seat } can capture { $count } opposing pawns with it
hint-give-pushes-onto = { hint-seat } can push { $pawn } onto { $other } with it
hint-give-pushes-past = { hint-seat } can push { $pawn } past its home with it
hint-give-swap-gains = { hint-seat } can swap { $pawn } nearer home with it
hint-give-enters = { hint-seat } can bring { $pawn } out with it
hint-give-playable = { hint-seat } can play it now, and you can't
hint-give-helps = { hint-seat } may get more out of it than you
hint-give-spare = You will miss it least
