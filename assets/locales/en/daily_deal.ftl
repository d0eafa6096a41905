about-tokken-daily = Today's three hands, the same for everyone: one attempt, in private
help-button-deal = Daily deal
button-play-deal = Play today's deal
deal-hand = Hand { $number } of { $count }
deal-about = Everyone here gets this position and these cards. Your choices count, not the result: give away as little of your winning chance as you can.
deal-over = The three hands are played.
deal-score = You gave away { $percent }% in winning chances.
deal-shared-score = { $name } gave away { $percent }% in winning chances.
deal-parts = **{ button-review }** counts only mistakes: { $mistakes }%. Smaller losses add { $rest }%.
deal-good = good
deal-slip = slip
deal-mistake = mistake
deal-beaten =
    { $count ->
        [0] You are the first to finish. `/tokken daily` shows later how you compare.
        [one] { $beaten ->
            [0] So far you don't beat the only other player.
           *[other] So far you beat the only other player.
        }
       *[other] So far you beat { $beaten } of { $count } other players.
    }
