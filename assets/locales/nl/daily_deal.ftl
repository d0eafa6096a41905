about-tokken-daily = De drie rondes van vandaag, voor iedereen gelijk: één kans, en niemand kijkt mee
help-button-deal = Dagspel
button-play-deal = Speel het dagspel
deal-hand = Ronde { $number } van { $count }
deal-about = Iedereen hier krijgt deze stelling en deze kaarten. Je keuzes tellen, niet de afloop: geef zo weinig mogelijk winstkans weg.
deal-over = De drie rondes zijn gespeeld.
deal-score = Je gaf { $percent }% winstkans weg.
deal-shared-score = { $name } gaf { $percent }% winstkans weg.
deal-parts = **{ button-review }** telt alleen fouten: { $mistakes }%. Daar komt { $rest }% aan kleinere verliezen bij.
deal-good = goed
deal-slip = slordig
deal-mistake = fout
deal-beaten =
    { $count ->
        [0] Je bent als eerste klaar. `/tokken daily` toont later hoe je ervoor staat.
        [one] { $beaten ->
            [0] Tot nu toe doe je het niet beter dan de enige andere speler.
           *[other] Tot nu toe doe je het beter dan de enige andere speler.
        }
       *[other] Tot nu toe doe je het beter dan { $beaten } van de { $count } andere spelers.
    }
