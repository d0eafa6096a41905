about-tokken-daily = Les trois manches du jour, les mêmes pour tous : une seule tentative, en privé
help-button-deal = Donne du jour
button-play-deal = Jouer la donne du jour
deal-hand = Manche { $number } sur { $count }
deal-about = Tout le monde ici a cette position et ces cartes. Ce sont tes choix qui comptent, pas le résultat : laisse filer le moins possible de chances de gagner.
deal-over = Les trois manches sont jouées.
deal-score = Tu as laissé filer { $percent } % de chances de gagner.
deal-shared-score = { $name } a laissé filer { $percent } % de chances de gagner.
deal-parts = **{ button-review }** ne compte que les erreurs : { $mistakes } %. Les petites pertes ajoutent { $rest } %.
deal-good = bon
deal-slip = imprécis
deal-mistake = erreur
deal-beaten =
    { $count ->
        [0] Personne d'autre n'a encore fini. `/tokken daily` te dira plus tard où tu te situes.
        [one] { $beaten ->
            [0] Pour l'instant, tu ne bats pas le seul autre joueur.
           *[other] Pour l'instant, tu bats le seul autre joueur.
        }
       *[other] Pour l'instant, sur { $count } autres joueurs, tu en bats { $beaten }.
    }
