## /replay

about-replay = Kijk een partij zet voor zet terug: een van jou, of een uit dit kanaal

replay-choose = Welke partij wil je terugkijken?
replay-placeholder = Kies een partij
replay-none = Je hebt op deze server nog geen partij uitgespeeld, en in dit kanaal is er ook geen. Met `/help` start je er een.
replay-title = Herhaling: { $game }
replay-step = stap { $number } van { $count }
# A part of a match. It also labels the buttons that jump there.
replay-chapter =
    { $game ->
       *[other] Ronde { $number }
    }
replay-start = De partij begint.
replay-shared-by = Gedeeld door { $name }

# The first four share a row.
replay-button-first = Begin
replay-button-back = Terug
replay-button-next = Verder
replay-button-last = Eind
replay-button-list = Andere partijen

refusal-replay-cannot-post = Je mag in dit kanaal geen berichten sturen, dus ik kan dit hier niet voor je delen.
