## Downloading a leaderboard or final standings

button-download = Download
sheet-about = For Excel or LibreOffice. A name that would be read as a formula, a number or a date gets a ' in front.
refusal-board-empty = Nobody is on this leaderboard now, so there is nothing to download.

## The columns

sheet-place = Place
sheet-name = Name
sheet-rating = Rating
sheet-won = Won
sheet-played = Played
sheet-counted = Wins that count
sheet-points = Points
sheet-tournaments = Tournaments
sheet-mean-rows = Average rows
sheet-broken = Broken
sheet-rows = Rows
sheet-days = Longest streak
sheet-provisional = Provisional
sheet-yes = yes
sheet-rivals-points = Opponents' points
sheet-remark = Remark
