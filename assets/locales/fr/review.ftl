## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = Aucune carte n'a été jouée dans cette partie : il n'y a rien à analyser.
refusal-not-your-decision = Seule la personne qui a fait ce choix peut l'ouvrir. Touche **Analyse** pour voir les tiens.
percent = { $number } %
picture-hand = Manche

analysis-title = Analyse
analysis-side =
    { $whose ->
        [you] toi
        [your-team] ton équipe
       *[others] { $colours }
    }
analysis-chart-title =
    { $whose ->
        [you] Tes chances de gagner
        [your-team] Chances de ton équipe
       *[others] Chances de { $side }
    }
analysis-chart-alt = { $title }, coup par coup. Parties de { $first } %, elles sont restées entre { $lowest } % et { $highest } %, et ont fini à { $last } %.
analysis-turn = Manche { $hand } : de { $before } % à { $after } %
analysis-sat-out =
    { $count ->
        [one] { $names } ne peut pas jouer.
       *[other] { $names } ne peuvent pas jouer.
    }
analysis-no-turns = Aucun coup n'a fait basculer cette partie à lui seul.
analysis-stopped = La partie n'a pas été jouée jusqu'au bout. Elle s'est arrêtée à { $chance } % de chances pour { $side }.

analysis-causes-title = Les cartes ou le jeu ?
analysis-causes-none = Ni l'un ni l'autre n'avait encore changé grand-chose.
analysis-luck =
    { $how ->
        [good] Les cartes ont été bonnes pour { $side }.
        [bad] Les cartes ont été mauvaises pour { $side }.
       *[even] Les cartes n'ont été ni bonnes ni mauvaises pour { $side }.
    }
analysis-rivals =
    { $rivals ->
        [one] l'autre camp
       *[other] les autres
    }
analysis-skill =
    { $how ->
        [good] Les erreurs ont fait moins de dégâts pour { $side } que pour { analysis-rivals }.
        [bad] Les erreurs ont fait plus de dégâts pour { $side } que pour { analysis-rivals }.
       *[even] Les erreurs n'ont pas fait une grande différence.
    }
analysis-parts = Coupe ce qui s'est passé en 10 parts : **{ $cards } pour les cartes, { $play } pour le jeu**.

analysis-accuracy-title = Précision
analysis-accuracy-means = La note moyenne des choix d'un joueur : de 100 % pour un choix aussi bon que celui de l'expert, à 0 % pour un choix qui ôte { $points } points de chances de gagner. Les coups forcés ne comptent pas.
analysis-no-choices = n'a jamais eu le choix
analysis-no-mistakes =
    { $count ->
        [one] **L'expert n'a trouvé aucune erreur dans ton seul choix.**
       *[other] **L'expert n'a trouvé aucune erreur dans tes { $count } choix.**
    }
analysis-mistakes =
    { $count ->
        [one] **Ta seule erreur.** Touche-la pour voir ce qui valait mieux.
       *[other] **Tes { $count } choix les plus coûteux.** Touches-en un pour voir ce qui valait mieux.
    }
analysis-open-mistake =
    { $points ->
        [one] Manche { $hand } : { $points } point perdu
       *[other] Manche { $hand } : { $points } points perdus
    }

## One mistake, and trying it again

analysis-mistake-title = Ton choix à la manche { $hand }
analysis-retry-title = Manche { $hand }, nouvel essai
analysis-place = { $number } sur { $count }
analysis-chose-play = Tu as joué **{ $card }** : { $move }.
analysis-chose-give = Tu as passé **{ $card }**.
analysis-now-play = Cette fois, tu joues **{ $card }** : { $move }.
analysis-now-give = Cette fois, tu passes **{ $card }**.
analysis-better-play = Mieux valait **{ $card }** : { $move }.
analysis-better-give = Mieux valait passer **{ $card }**.
analysis-cost =
    { $whose ->
        [you] Tu y as perdu
       *[your-team] Ton équipe y a perdu
    } **{ $points ->
        [one] { $points } point
       *[other] { $points } points
    }** : { $chosen } % de chances de gagner, au lieu de { $best } %.
analysis-knew = Ces chances tiennent compte de tes cartes, contrairement au graphique.
analysis-marked = Le plateau indique le meilleur coup. { analysis-knew }
analysis-button-retry = Réessayer
analysis-button-next = Suivant
analysis-button-overview = Résumé
analysis-verdict-best = ✅ **C'est le choix de l'expert.**
analysis-verdict-good = ✅ **C'est aussi bon que le choix de l'expert**, pour autant qu'il puisse en juger.
analysis-verdict-better = ↗️ **C'est mieux que dans la partie**, mais il y a encore mieux.
analysis-verdict-same = **C'est ce que tu as choisi dans la partie.**
analysis-verdict-equal = **C'est à peu près aussi coûteux que ton choix dans la partie.**
analysis-verdict-worse = ↘️ **C'est moins bien que dans la partie.**
analysis-three-chances = Chances de gagner : { $now } % cette fois, { $then } % dans la partie, { $best } % au mieux.

## Why a choice was worse, or the other better. The hints give more reasons.

why-captures-own = Cela renvoie au nid { $pawn }, qui est de ton camp
why-round-again = { $pawn } rate sa maison, et doit refaire un tour
why-loses-ground =
    { $steps ->
        [one] { $pawn } s'éloigne d'une case de sa maison
       *[other] { $pawn } s'éloigne de { $steps } cases de sa maison
    }
why-helps-rival =
    { $steps ->
        [one] Cela fait gagner une case au pion adverse { $pawn }
       *[other] Cela fait gagner { $steps } cases au pion adverse { $pawn }
    }
why-stuck =
    { $count ->
        [one] Si rien ne bouge, tu ne peux plus jouer ta dernière carte
       *[other] Si rien ne bouge, tu ne peux plus jouer aucune de tes { $count } autres cartes
    }
why-only-bad-moves = Si rien ne bouge, tes autres cartes ne peuvent que te nuire
why-on-start = Cela laisse { $pawn } sur la case de départ de { hint-seat }, où un pion qui sort le prendrait
why-in-reach = Cela laisse { $pawn } à portée de { $other }
why-leaves-safety = { $pawn } quitte sa case de départ, où il est protégé et barre la route
why-can-wait = Rien ne pressait : ce coup reste possible après le meilleur
why-needed =
    Tu as donné { $rank ->
        [Q] ta
       *[other] ton
    } { card-name }, qui pouvait { $use ->
        [wins] gagner la partie
        [home] rentrer { $pawn }
        [shortcut] faire reculer { $pawn } jusque devant sa maison
        [enters] sortir un pion
        [swap-gains] rapprocher { $pawn } de sa maison
        [pushes-past] faire rater l'entrée de sa maison à { $pawn }
       *[captures] prendre un pion adverse
    }
why-captures = Le pion adverse { $pawn } doit tout recommencer
why-captures-more = Cela renvoie { $count } pions adverses au nid
why-captures-further = { $pawn } était plus avancé que { $other } : c'est la meilleure prise
why-deeper = { $pawn } va plus loin dans sa maison, ce qui fait de la place derrière lui
why-keeps =
    Tu gardes { $rank ->
        [Q] ta
       *[other] ton
    } { card-name } pour plus tard
why-no-use = Si rien ne bouge, cette carte ne te rapporte rien, contrairement à l'autre
why-partner-can-play = Si rien ne bouge, { hint-seat } peut jouer cette carte, et pas l'autre
why-unclear = Aucune raison ne ressort : l'expert pèse ensemble tous les pions et tes autres cartes
