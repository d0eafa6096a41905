## Downloading a leaderboard or final standings

button-download = Downloaden
sheet-about = Voor Excel of LibreOffice. Een naam die als formule, getal of datum gelezen zou worden, krijgt een ' ervoor.
refusal-board-empty = In dit klassement staat nu niemand, dus er is niets te downloaden.

## The columns

sheet-place = Plaats
sheet-name = Naam
sheet-rating = Rating
sheet-won = Gewonnen
sheet-played = Gespeeld
sheet-counted = Getelde overwinningen
sheet-points = Punten
sheet-tournaments = Toernooien
sheet-mean-rows = Gemiddeld aantal rijen
sheet-broken = Gekraakt
sheet-rows = Rijen
sheet-days = Langste reeks
sheet-provisional = Voorlopig
sheet-yes = ja
sheet-rivals-points = Punten van de tegenstanders
sheet-remark = Opmerking
