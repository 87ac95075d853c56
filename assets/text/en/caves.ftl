caves = Home and the Caves
caves-slot = Slot { $number }
caves-slots = Save slots
caves-slots-about = Each slot is a home of its own. They share your gears.
caves-slot-empty = A ruin
caves-slot-used = { $trips ->
    [one] 1 trip
   *[other] { $trips } trips
    }, cave { $depth } open
caves-slot-in-use = In use
caves-save = Save
caves-next = The next cave
caves-depth = Depth
caves-seed = Seed
caves-size = Free play size
caves-size-usual = Off
caves-size-typed = Type a size
caves-bad-seed = A seed is a whole number of up to 19 digits.
caves-bad-size = Type a width and a height, from 40x40 to 8400x2400.

caves-home = Home
caves-cave = Cave { $depth }
caves-cave-moss = Cave { $depth }: the Mossy Hollows
caves-cave-frost = Cave { $depth }: the Frost Galleries
caves-cave-ember = Cave { $depth }: the Ember Deep
caves-cave-free = Cave { $depth }: free play, { $size }
caves-seed-shown = Seed { $seed }
caves-quota = Pinks { $some } / { $all }
caves-haul = +{ $gears }
caves-to-home = Go home
caves-to-foundry = The Foundry
caves-to-patrol = Patrol
caves-to-river = The River
caves-to-observatory = The Observatory
caves-other-depth = Depth

caves-helper = Helper
caves-tool-laser = Laser
caves-tool-blink = Blink
caves-tool-build = Build
caves-tool-break = Break
caves-priced = { $piece } · { $price ->
    [one] 1 gear
   *[other] { $price } gears
    }

caves-piece-stone = Stone
caves-piece-brick = Brick
caves-piece-platform = Platform: jump up through it
caves-piece-ladder = Ladder
caves-piece-lamp = Lamp
caves-piece-stairs = Stairs
caves-piece-wall = Back wall
caves-piece-timber = Timber
caves-piece-glass = Glass: stops spikes, not your laser
caves-piece-door = Door: stack two, only you pass
caves-piece-spring = Spring pad
caves-piece-charger = Charger: at home, +25 energy
caves-piece-mender = Mender: at home, +20 health
caves-piece-planter = Planter: at home, 4 gears a trip
caves-piece-lens = Lens: at home, +25% laser
caves-piece-banner = Banner

caves-control-run = Run
caves-control-jump = Jump
caves-control-climb = Climb, or drop through
caves-control-use = Use a portal
caves-control-helper = Call the helper
caves-control-tools = Laser, blink, build, break
caves-control-work = Use it where you aim
caves-control-pick = Choose what to build
caves-control-undo = Undo and redo at home

caves-teach-start = This ruin is yours. The gears to mend it lie beyond the portal.
caves-teach-run = Run and explore. The map shows the way back.
caves-teach-jump = Jump. Hold it to go higher.
caves-teach-helper = Call your helper.
caves-teach-laser = Aim at a crystal and hold. Break the pink first: it wakes the blues.
caves-teach-take-laser = Crystals are near. Take the laser.
caves-teach-take-blink = Too high to jump? Your helper can blink you there.
caves-teach-blink = Aim and blink, in mid-air too.
caves-teach-take-build = Spend your gears. A charger, mender or lens at home helps on every trip.
caves-teach-build = Build beside any block. Drag for a row.
caves-teach-take-break = Glittering rock holds gears. Break it.
caves-teach-break = Hold on a block to break it.
caves-teach-return = That opens the way deeper. Go back to the portal when you are ready.

caves-saved = Saved.
caves-came-home = Home with { $gears ->
    [one] 1 gear.
   *[other] { $gears } gears.
    }
caves-revived = Your helper dragged you home. { $gears ->
    [0] Nothing was lost.
    [one] One gear was lost.
   *[other] { $gears } gears were lost.
    }
caves-unlocked = The portal now reaches cave { $depth }.

caves-refused-out-of-reach = That is out of reach.
caves-refused-occupied = Something is there already.
caves-refused-unsupported = It needs a block on one of its four sides.
caves-refused-inside-robot = You are in the way.
caves-refused-at-portal = The portal needs that room.
caves-refused-too-dear = Not enough gears.
caves-refused-unbreakable = That rock will not break.
caves-refused-nothing-to-break = Nothing to break there.
caves-refused-no-energy = Out of energy. It comes back by itself.
caves-refused-no-room = No room to blink there.
caves-refused-nothing-to-use = There is no portal here.
caves-refused-nothing-to-undo = Nothing to undo.
caves-refused-nothing-to-redo = Nothing to redo.
caves-refused-only-at-home = Undo and redo work at home.
caves-refused-locked = Break enough pinks in the cave before it to open that one.
