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

hint-wins = Ce coup gagne la partie
hint-home = { $pawn } est à l'abri à la maison
hint-captures = { $pawn } prend { $other }
hint-sweeps = { $pawn } prend { $count } pions adverses d'un seul coup
hint-pushes-onto = Tu pousses { $pawn } sur { $other }, qui est pris
hint-pushes-past = Tu fais rater l'entrée de sa maison à { $pawn }
hint-shortcut = { $pawn } recule jusque devant sa maison, et s'épargne un tour de piste
hint-swap-gains =
    { $steps ->
        [one] L'échange fait gagner une case à { $pawn }
       *[other] L'échange fait gagner { $steps } cases à { $pawn }
    }
hint-swap-delays =
    { $steps ->
        [one] L'échange fait perdre une case à { $pawn }
       *[other] L'échange fait perdre { $steps } cases à { $pawn }
    }
hint-lines-up = Tu pourras ensuite rentrer { $pawn } avec { $rank ->
        [Q] ta
       *[other] ton
    } { card-name }
hint-lines-up-shortcut = { $rank ->
        [Q] Ta
       *[other] Ton
    } { card-name } pourra ensuite faire reculer { $pawn } jusque devant sa maison
hint-enters = { $pawn } sort du nid
hint-leaves-start = { $pawn } quitte la case de départ de { hint-seat }
hint-escapes = { $pawn } se met hors de portée de { $other }
hint-threatens = { $pawn } pourra ensuite prendre { $other } avec { $rank ->
        [Q] ta
       *[other] ton
    } { card-name }
hint-deeper = { $pawn } avance dans sa maison
hint-advances =
    { $steps ->
        [one] { $pawn } avance d'une case vers sa maison
       *[other] { $pawn } avance de { $steps } cases vers sa maison
    }
hint-forced = Tu n'as pas d'autre coup
hint-least-harm = Tes autres coups semblent pires

## Why it would pass a card. $seat is the partner's.

hint-give-wins = Avec elle, { hint-seat } peut gagner la partie
hint-give-home = Avec elle, { hint-seat } peut rentrer { $pawn }
hint-give-shortcut = Avec elle, { hint-seat } peut faire reculer { $pawn } jusque devant sa maison
hint-give-captures = Avec elle, { hint-seat } peut prendre { $other }
hint-give-sweeps = Avec elle, { hint-seat } peut prendre { $count } pions adverses
hint-give-pushes-onto = Avec elle, { hint-seat } peut pousser { $pawn } sur { $other }
hint-give-pushes-past = Avec elle, { hint-seat } peut faire rater l'entrée de sa maison à { $pawn }
hint-give-swap-gains = Avec elle, { hint-seat } peut échanger { $pawn } pour le rapprocher de sa maison
hint-give-enters = Avec elle, { hint-seat } peut sortir { $pawn }
hint-give-playable = { hint-seat } peut la jouer tout de suite, pas toi
hint-give-helps = Elle servira peut-être plus à { hint-seat } qu'à toi
hint-give-spare = C'est celle qui te manquera le moins
