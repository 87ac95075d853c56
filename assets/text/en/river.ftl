river = The River
river-play = Play
river-puzzles = Puzzles
river-options = River options
river-options-remark = With reduced motion the camera stays on one side.
river-time-limit = Time limit
river-reduced-motion = Reduced motion

river-puzzle-2p1d2s = First crossing
river-puzzle-2p2d2s = Two by two
river-puzzle-3p3d3s = A spare seat
river-puzzle-3p2d2s = Upper hand
river-puzzle-5p4d3s = Market day
river-puzzle-4p4d3s = Four square
river-puzzle-3p3d2s = The classic
river-puzzle-6p6d4s = Even dozen
river-puzzle-5p5d3s = Five a side
river-puzzle-7p7d4s = Seven sins
river-puzzle-5p4d2s = Long haul
river-puzzle-12p12d6s = The synod
river-puzzle-9p9d4s = Nine circles
river-puzzle-12p12d4s = Exodus
river-rung = { $begun ->
        [yes] In play
       *[no] { $stars ->
            [0] { $id }
            [one] 1 star
           *[other] { $stars } stars
        }
    }

river-custom = Your own puzzle
river-priests = Priests
river-devils = Devils
river-seats = Seats
river-type-id = Type a puzzle’s ID
river-unplayable = Not this one
river-possible = It can be done in { $par ->
        [one] one crossing
       *[other] { $par } crossings
    }.
river-bad-id = An ID gives the priests, devils and seats, as in 3p3d2s.
river-bad-counts = There can be up to 12 priests, 12 devils, and from 1 to 6 seats.
river-bad-nobody = There is nobody to take across.
river-bad-start = Already lost: too many devils.
river-bad-impossible = Impossible: no way is safe.

river-rule-goal = Ferry everyone to the bank with the flag.
river-rule-boat = The boat has only so many seats, and someone must row it, priest or devil.
river-rule-danger = If devils outnumber the priests on either bank, the priests go in the river. Passengers count with the bank that they reach.
river-rule-stars = Par earns three stars, and four crossings more earn two. Undo and hints are free; auto-solve earns nothing.

river-time-left = Time left
river-crossings = Crossings
river-par = Par { $par }
river-priest-on = Priest on
river-priest-off = Priest off
river-go = Go
river-devil-on = Devil on
river-devil-off = Devil off
river-undo = Undo
river-redo = Redo
river-restart = Restart
river-hint = Hint
river-graph = Graph
river-solve = Solve
river-rules = Rules
river-menu = Menu

river-control-pick = Board or land a figure; send the boat
river-control-priest = Priest on, off
river-control-devil = Devil on, off
river-control-go = Cross
river-control-undo = Undo, redo
river-control-graph = Graph of positions
river-control-solve = Auto-solve
river-control-menu = Puzzles and options

river-lesson-board = Ferry everyone to the flag. { $device ->
        [pad] Press
       *[mouse] Click a figure to put it aboard, or press
    } { $priest-on } for a priest and { $devil-on } for a devil.
river-lesson-go = Fill another seat if you like. Then { $device ->
        [pad] press
       *[mouse] click the boat, or press
    } { $go } to cross.
river-lesson-danger = Never let the devils outnumber the priests on either bank.
river-lesson-land = Someone must row back. { $device ->
        [pad] Press
       *[mouse] Click a passenger to land it, or press
    } { $priest-off } for a priest and { $devil-off } for a devil.
river-lesson-help = Devils hop when a crossing would lose. { $undo } undoes any move, and { $hint } gives a hint.

river-hint-priests = { $priests ->
        [one] one priest
       *[other] { $priests } priests
    }
river-hint-devils = { $devils ->
        [one] one devil
       *[other] { $devils } devils
    }
river-hint-load = Cross with { $company ->
        [priests] { river-hint-priests }
        [devils] { river-hint-devils }
       *[both] { river-hint-priests } and { river-hint-devils }
    }. { $left ->
        [one] It is the last crossing.
       *[other] { $left } crossings are left.
    }
river-solving = Auto-solve is at the oars, and earns no stars. { $key } or any move takes over.

river-refused-midstream = Wait for the boat to reach the bank.
river-refused-boat-full = The boat is full.
river-refused-boat-empty = The boat needs someone to row it.
river-refused-other-bank = The boat is at the other bank.
river-refused-already-aboard = That one is aboard already.
river-refused-not-aboard = That one is not aboard.
river-refused-no-such-figure = There is no such figure.
river-refused-no-priest-ashore = There is no priest on the boat’s bank.
river-refused-no-devil-ashore = There is no devil on the boat’s bank.
river-refused-no-priest-aboard = There is no priest aboard.
river-refused-no-devil-aboard = There is no devil aboard.
river-refused-already-won = Everyone is across: no move is left.
river-refused-already-lost = No move is left from here. Undo, or restart.
river-refused-nothing-to-undo = There is nothing to undo.
river-refused-nothing-to-redo = There is nothing to redo.
river-refused-unreadable-game = The saved game of this puzzle could not be read, so it starts afresh.

river-graph-caption = Priests · devils across. { $left } to go; { $losing } of the { $all } loads from here would lose.
river-graph-start = Start
river-graph-goal = Goal
river-graph-more = +{ $count } more
river-graph-here = You are here
river-graph-travelled = Your path
river-graph-ahead = Shortest way
river-graph-dead-end = Dead end

river-won = All across
river-won-remark = { $stars ->
        [3] Nobody could have done it in fewer.
        [0] That was auto-solve’s doing. Now you try.
       *[other] Safe and dry, though there is a shorter way.
    }
river-of-par = { $crossings } (par { $par })
river-stars = Stars
river-purse = Gears
river-paid = +{ $paid } → { $purse }
river-next = Next puzzle
river-again = Play it again
river-ducked = Splash!
river-ducked-remark = On one bank, { $devils } devils outnumbered { $priests ->
        [one] one priest
       *[other] { $priests } priests
    }.
river-late = Out of time
river-late-remark = The curfew bell has rung, and everyone has nodded off.
river-stop-clock = Go on with no time limit
