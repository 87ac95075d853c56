patrol = Patrol
patrol-about = Get noticed and get away, or steal the gears and never be seen.
patrol-classic = Classic
patrol-heists = Heists
patrol-classic-by-seed = Classic from a seed
patrol-heist-by-seed = Heist from a seed
patrol-best-note = Best { $score }
patrol-stars = { $some } of { $all } stars
patrol-heist-note = { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }, { $time }
patrol-seed = Seed
patrol-bad-seed = A seed is a whole number from 0 to { $most }.
patrol-elsewhere = Another yard

patrol-classic-yard = The Great Yard
patrol-seeded-yard = Yard { $seed }
patrol-seeded-heist = Heist { $seed }
patrol-heist-gatehouse = The Gatehouse
patrol-heist-garden = The Kitchen Garden
patrol-heist-stores = The Stores
patrol-heist-cloister = The Cloister
patrol-heist-treasury = The Treasury

patrol-score = Score
patrol-best = Best
patrol-gears = Gears
patrol-time = Time
patrol-unseen = Unseen
patrol-hidden = Hidden
patrol-suspicious = Suspicious
patrol-searching = Searching
patrol-chased = Chased
patrol-caught = Caught

patrol-news-escaped = Guard shaken off
patrol-news-gave-up = Same chase: let him get back to his round
patrol-news-gear = Gear stolen
patrol-news-gate = The gate is open

patrol-key-move = Move
patrol-key-sneak = Sneak
patrol-key-throw = Pebble
patrol-key-retry = Restart
patrol-key-pause = Pause

patrol-control-move = Run
patrol-control-sneak = Hold to sneak, in silence
patrol-control-throw = Throw a pebble, in a heist
patrol-control-retry = Restart at once

patrol-teach-tease = Step into a guard’s ring, so that he notices you
patrol-teach-flee = Run! Keep out of his ring, or behind a wall, until he gives up
patrol-teach-more = Every guard shaken off scores one, and makes them all keener
patrol-teach-steal = Steal every gear, and keep out of the lantern light
patrol-teach-sneak = Hold to sneak: guards inside the ring hear you run
patrol-teach-glimpse = He has glimpsed you. Get out of the light before the meter fills
patrol-teach-break-sight = Put a wall between you, then hide
patrol-teach-hide = Step into the ferns to hide
patrol-teach-hidden = Nobody can see you here
patrol-teach-throw = Throw a pebble to draw a guard away
patrol-teach-leave = Leave by the gate

patrol-won = Clean away
patrol-result-score = Guards shaken off
patrol-result-best = Best
patrol-result-stolen = Every gear stolen
patrol-result-no-alarm = No alarm raised
patrol-result-unseen = Never glimpsed
patrol-result-advice = Watch a round before you cross it. Guards see only what their lanterns light.
patrol-yes = Yes
patrol-no = No
patrol-next = Next heist
patrol-again = Restart
