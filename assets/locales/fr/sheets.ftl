## Downloading a leaderboard or final standings

button-download = Télécharger
sheet-about = Pour Excel ou LibreOffice. Un nom qui serait lu comme une formule, un nombre ou une date est précédé d'une apostrophe.
refusal-board-empty = Personne ne figure à ce classement pour l'instant : il n'y a rien à télécharger.

## The columns

sheet-place = Place
sheet-name = Nom
sheet-rating = Cote
sheet-won = Gagnées
sheet-played = Parties
sheet-counted = Victoires retenues
sheet-points = Points
sheet-tournaments = Tournois
sheet-mean-rows = Moyenne des lignes
sheet-broken = Codes trouvés
sheet-rows = Lignes
sheet-days = Plus longue série
sheet-provisional = Provisoire
sheet-yes = oui
sheet-rivals-points = Points des adversaires
sheet-remark = Remarque
