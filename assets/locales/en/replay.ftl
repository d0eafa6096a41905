## /replay

about-replay = Step through a finished match: yours, or one played in this channel

replay-choose = Which match would you like to see again?
replay-placeholder = Choose a match
replay-none = There is no finished match of yours in this server yet, nor any in this channel. `/help` starts one.
replay-title = Replay: { $game }
replay-step = step { $number } of { $count }
# A part of a match. It also labels the buttons that jump there.
replay-chapter =
    { $game ->
        [tokken] Hand { $number }
       *[other] Round { $number }
    }
replay-start = The match begins.
replay-shared-by = Shared by { $name }

# The first four share a row.
replay-button-first = First
replay-button-back = Back
replay-button-next = Next
replay-button-last = Last
replay-button-list = Other matches

refusal-replay-cannot-post = You can't send messages in this channel, so I can't share this here for you.
