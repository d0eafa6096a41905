## The review of a Tokken match. $whose is you, your-team or others, and $side is analysis-side.

refusal-no-moves-to-review = Aucune carte n'a été jouée dans cette partie : il n'y a rien à analyser.
refusal-not-your-decision = Seule la personne qui a fait ce choix peut l'ouvrir. Appuie sur **{ button-review }** pour voir les tiens.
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
analysis-chart-alt = { $title }, coup par coup. Elles ont commencé à { $first } %, sont restées entre { $lowest } % et { $highest } %, et ont fini à { $last } %.
analysis-turn = Manche { $hand } : de { $before } % à { $after } %
analysis-sat-out =
    { $count ->
        [one] { $names } ne peut pas jouer.
       *[other] { $names } ne peuvent pas jouer.
    }
analysis-no-turns = Aucun coup n'a fait basculer cette partie à lui seul.
analysis-stopped = La partie n'a pas été jouée jusqu'au bout. Elle s'est arrêtée à { $chance } % de chances pour { $side }.

analysis-causes-title = Les cartes ou le jeu ?
analysis-causes = Ce qui a fait passer les chances de { $first } % à { $last } % :
analysis-cause-own =
    { $whose ->
        [you] Tes erreurs
       *[others] Les erreurs de { $side }
    }
analysis-cause-rivals =
    { $rivals ->
        [one] Les erreurs de l'autre camp
       *[other] Les erreurs des autres
    }
analysis-cause-cards = Le hasard des cartes
analysis-entry-cards = Cartes reçues qui sortent un pion ({ $cards }), pour une moyenne de { $expected } par joueur :

analysis-accuracy-title = Précision
analysis-accuracy-means = La note moyenne des choix d'un joueur : de 100 % pour un choix aussi bon que celui de l'expert, à 0 % pour un choix qui fait perdre { $points } % de chances de gagner. Les coups forcés ne comptent pas.
analysis-no-choices = n'a jamais eu le choix
analysis-no-mistakes =
    { $count ->
        [one] **L'expert n'a trouvé aucune erreur dans ton seul choix.**
       *[other] **L'expert n'a trouvé aucune erreur dans tes { $count } choix.**
    }
analysis-no-reasons = **L'expert aurait parfois choisi autrement, mais sans pouvoir montrer pourquoi.**
analysis-mistakes =
    { $count ->
        [one] **Une erreur à retenir**, et son effet sur les chances de gagner. Appuie dessus pour voir ce qui valait mieux.
       *[other] **{ $count } erreurs à retenir**, et leur effet sur les chances de gagner. Appuie sur l'une d'elles pour voir ce qui valait mieux.
    }
analysis-open-mistake =
    Manche { $hand }, { $turn ->
        [0] carte passée
       *[other] tour { $turn }
    } : { $best } % → { $chosen } %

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
        [you] Tes chances de gagner
       *[your-team] Les chances de ton équipe
    } sont ainsi tombées **de { $best } % à { $chosen } %**.
analysis-tried = L'expert a essayé les deux choix { $tries } fois jusqu'à la fin de la manche, en imaginant les cartes que tu ne voyais pas.
analysis-knew = Ces chances tiennent compte de tes cartes, contrairement au graphique.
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

## Why a choice was worse, or the other better: what follows it, and how often beside the other.
## $means is why-means, and $instead is why-other. $who is you or other, and $side is ours or theirs.

why-other =
    { $choice ->
        [yours] ton choix
       *[better] le meilleur choix
    }
why-count =
    { $count ->
        [certain] Avec { $instead }, cela n'arrive pas.
        [never] C'est arrivé { $here } fois sur { $tries }, et jamais avec { $instead }.
       *[less] C'est arrivé { $here } fois sur { $tries }, contre { $there } avec { $instead }.
    }
why-tries =
    { $count ->
        [certain] {""}
       *[other] , { $here } fois sur { $tries }
    }
why-pawn =
    { $side ->
        [theirs] Le pion adverse { $pawn }
       *[ours] { $pawn }
    }
why-means =
    { $often ->
        [mostly] , le plus souvent
       *[always] {""}
    } { $by ->
        [own] avec { $rank ->
            [Q] ta
           *[other] ton
        } { card-name }
        [gift] avec { $rank ->
            [A] l'
            [Q] { "la " }
           *[other] { "le " }
        }{ card-name } que tu passes
        [passed] avec { $rank ->
            [A] l'As que tu as passé
            [Q] la Dame que tu as passée
           *[other] le { card-name } que tu as passé
        }
        [card] avec { $rank ->
            [A] l'
            [Q] { "la " }
           *[other] { "le " }
        }{ card-name } de { $colour }
       *[pawn] { $kind ->
            [captured] par
            [in-reach] par
           *[other] avec
        } { $other }
    }
why-wins =
    { $side ->
        [ours] Tu gagnes
       *[theirs] Un adversaire gagne
    } alors la partie dès cette manche{ $means }. { why-count }
why-stuck =
    { $who ->
        [you] Tu te retrouves alors sans coup{ $means }, et tu passes la manche.
       *[other] { hint-seat } se retrouve alors sans coup{ $means }, et passe la manche.
    } { why-count }
why-home = { why-pawn } rentre alors à la maison dans cette manche{ $means }. { why-count }
why-enters = { why-pawn } sort alors dans cette manche{ $means }. { why-count }
why-captured = { why-pawn } est alors pris{ $means }, et doit tout recommencer. { why-count }
why-squares =
    { $steps ->
        [one] une case
       *[other] environ { $steps } cases
    }
why-swap-gains = { why-pawn } gagne alors { why-squares } dans un échange{ $means }. { why-count }
why-swap-delays = { why-pawn } perd alors { why-squares } dans un échange{ $means }. { why-count }
why-shortcut = { why-pawn } recule alors jusque devant sa maison{ $means }, et s'épargne un tour de piste. { why-count }
why-backs = { why-pawn } perd alors du terrain en reculant{ $means }. { why-count }
why-round-again = { why-pawn } rate alors sa maison{ $means }, et doit refaire un tour. { why-count }
why-blocks = { why-pawn } s'arrête alors trop tôt dans sa maison, et barre les cases suivantes aux autres pions. { why-count }
why-near-home = { why-pawn } finit alors la manche tout près de sa maison. { why-count }
why-near-shortcut = { why-pawn } finit alors la manche là où un recul lui épargnerait un tour de piste. { why-count }
why-safe = { why-pawn } finit alors la manche sur sa case de départ, où il est protégé et barre la route. { why-count }
why-on-start = { why-pawn } finit alors la manche sur la case de départ d'une autre couleur, où un pion qui sort le prendrait. { why-count }
why-in-reach = { why-pawn } finit alors la manche là où il peut être pris{ $means }. { why-count }
why-distance =
    { why-pawn } finit alors la manche à { $here ->
        [one] une case
       *[other] environ { $here } cases
    } de sa maison, contre { $there } avec { $instead }.

## The same for what the better move does at once. $spare counts the cards left that bring a pawn out.

why-not-home = { $pawn } ne rentre alors pas à la maison dans cette manche{ why-tries }. Le meilleur choix le met aussitôt à l'abri.
why-not-enters =
    { $pawn } reste alors au nid jusqu'à la fin de la manche{ why-tries }{ $spare ->
        [0] {"\u00A0"}: tu n'as plus de carte pour sortir un pion
       *[other] {""}
    }. Le meilleur choix le met aussitôt en jeu.
why-not-captured =
    { why-pawn }, à { $steps ->
        [one] une case
       *[other] { $steps } cases
    } de sa maison, échappe alors à la prise dans cette manche{ why-tries }. Avec le meilleur choix, il doit tout recommencer.
