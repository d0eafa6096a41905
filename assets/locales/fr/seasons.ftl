## Closing a season. $name is the season's, except in season-closed-by.

about-settings-close-season = Avec « Gérer le serveur » : clos la saison sous ce nom, après confirmation
option-close-season = clore_saison
season-default-name = Saison { $number }
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
season-question = **Clore la saison sous le nom « { $name } » ?** C'est définitif.
    - Ses classements et ses champions restent dans `/leaderboard`, et j'annonce les champions dans ce salon.
    - Les victoires, la ligue, le classement du mois et ceux du solo repartent de zéro.
    - Les cotes gardent leur valeur mais deviennent moins sûres : les prochaines parties les feront bouger davantage.
    - Un solo commencé compte dans cette saison comme un code non trouvé. Les autres parties en cours comptent pour la nouvelle. Les séries du code du jour continuent.
season-naming = Pour choisir le nom toi-même, utilise l'option `{ option-close-season }` de `/settings`.
button-close-season = Clore la saison
button-keep-season = Pas encore

season-closed-title = Fin de « { $name } »
season-closed-by = Saison close par { $name }
season-others = d'autres
season-begins = Une nouvelle saison commence : les victoires repartent de zéro, et les cotes sont conservées. Les anciens classements restent dans `/leaderboard`.

refusal-season-already-closed = Cette saison n'est plus en cours, donc je n'ai rien clos de plus. Les saisons sont dans `/leaderboard`.
refusal-season-name-blank = Ce nom est invisible. Donne à la saison un nom lisible, comme Printemps.
refusal-season-name-long = Le nom d'une saison a { $limit } caractères au plus. Choisis-en un plus court.
refusal-season-name-taken = Une saison s'appelle déjà « { $name } ». Donne un autre nom avec l'option `{ option-close-season }` de `/settings`.
refusal-season-empty = Aucune partie n'a encore compté cette saison, donc il n'y a rien à clore. Le code du jour ne dépend d'aucune saison.
refusal-one-setting = Donne une seule option de `/settings` à la fois. Rien n'a changé.

## Seasons in /leaderboard and /stats

about-leaderboard-private = Affiche-le pour toi uniquement
season-choose = Choisis une saison
season-running = Cette saison
season-since = Cette saison a commencé le { $day }.
season-closed-on = close le { $day }
board-past-rating = Par cote
board-past-wins = Par victoires
board-empty-past-rating = Personne ne figure à ce classement.
board-empty-past-wins = { board-empty-past-rating }
board-empty-solo = { board-empty-past-rating }
stats-all-seasons = Toutes saisons
stats-no-match = pas encore de partie
stats-seasons-explained = Les victoires de suite repartent de zéro à chaque saison. Sauf mention « { season-running } », les autres chiffres couvrent toutes les saisons.

## A season's league

board-league = Ligue des tournois
board-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
board-tournaments =
    { $count ->
        [one] { $count } tournoi
       *[other] { $count } tournois
    }
board-empty-league = Aucun tournoi ne compte pour cette saison.
board-about-league = Un tournoi rapporte un point par participant qui a joué et fini derrière toi, si au moins { $least } ont joué. Tes { $best } meilleurs comptent, et les suivants départagent.
