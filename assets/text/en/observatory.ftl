observatory = Observatory
observatory-orrery = Orrery
observatory-tour = Tour of the sky
observatory-toured = Seen
observatory-lab = Parabola lab
observatory-challenges = Challenges
observatory-not-a-number = That is not a number.
observatory-out-of-range = It must be from { $least } to { $most }.

observatory-number = { $n }
observatory-times = ×{ $n }
observatory-percent = { $n }%
observatory-degrees = { $n }°
observatory-seconds = { $n } s
observatory-hours = { $n } hours
observatory-days = { $n } days
observatory-years = { $n } years
observatory-nanometres = { $n } nm
observatory-micrometres = { $n } μm
observatory-millimetres = { $n } mm
observatory-metres = { $n } m
observatory-kilometres = { $n } km
observatory-au = { $n } au
observatory-speed = { $n } m/s
observatory-acceleration = { $n } m/s²
observatory-kilograms = { $n } kg
observatory-joules = { $n } J

## The orrery

orrery-sun = Sun
orrery-mercury = Mercury
orrery-venus = Venus
orrery-earth = Earth
orrery-moon = Moon
orrery-mars = Mars
orrery-jupiter = Jupiter
orrery-saturn = Saturn
orrery-uranus = Uranus
orrery-neptune = Neptune

orrery-remark-sun = It holds all but a seven-hundredth of the system's mass.
orrery-remark-mercury = It spins three times for every two trips round the Sun.
orrery-remark-venus = It spins backward, and more slowly than it orbits.
orrery-remark-earth = Its axis leans the same way all year, which makes the seasons.
orrery-remark-moon = It spins once each orbit, so we always see the same face.
orrery-remark-mars = Rust makes it red, and ice whitens both its poles.
orrery-remark-jupiter = Its red spot is a storm wider than the Earth.
orrery-remark-saturn = Its rings are ice, and in most places about ten metres thick.
orrery-remark-uranus = It lies on its side: each pole has 42 years of night.
orrery-remark-neptune = It was found in 1846 by its pull on Uranus.

orrery-fact-radius = Radius
orrery-fact-gravity = Gravity
orrery-fact-spin = One spin
orrery-fact-tilt = Tilt
orrery-fact-orbit = One orbit
orrery-fact-from-sun = From the Sun
orrery-fact-from-earth = From the Earth
orrery-fact-lit = Lit, as we see it

orrery-hold = Pause
orrery-reverse = Reverse
orrery-slower = Slower
orrery-faster = Faster
orrery-date = Date…
orrery-today = Today
orrery-orbits = Orbits
orrery-labels = Labels
orrery-facts = Facts
orrery-true-scale = True scale
orrery-telescope = Telescope
orrery-toy = Toy
orrery-tour = Tour
orrery-next = Next
orrery-overview = Whole system

orrery-pace = { $pace }
orrery-pace-reversed = { $pace }, back
orrery-pace-with-time = { $time } TT, { $pace }
orrery-paused = paused
orrery-pace-real = real time
orrery-pace-minute = a minute a second
orrery-pace-hour = an hour a second
orrery-pace-day = A day a second
orrery-pace-week = A week a second
orrery-pace-month = A month a second
orrery-pace-season = Three months a second
orrery-pace-century = A century a minute
orrery-calendar-ended = Time stops here: the orrery covers 1900 to 2050.

orrery-scale-readable = Readable scale: bodies enlarged, orbits lean { $lean } times as far
orrery-scale-true = True scale: points of light mark what is too small to see
orrery-scale-toy = A toy: this is not the real sky
orrery-field-readable = From the Earth, { $degrees }° top to bottom; planets enlarged
orrery-field-true = From the Earth, { $degrees }° top to bottom

orrery-ask-date = Go to a date
orrery-date-unreadable = Write the year first: 2020-12-21, or 2020-12-21 18:30.
orrery-date-no-such-day = The Gregorian calendar has no such day.
orrery-date-no-such-time = A day has no such time.
orrery-date-out-of-range = The orrery covers the years 1900 to 2050.

orrery-toy-heading = Toy system
orrery-toy-body = Body
orrery-toy-reset = Restore the real sky
orrery-knob-speed = Speed
orrery-knob-size = Size
orrery-knob-plane = Plane

orrery-lesson-orbit = Turn the view, or drag the sky. The wheel zooms.
orrery-lesson-follow = Fly to a body, or click on one.
orrery-lesson-pace = Change how fast time runs.
orrery-lesson-telescope = See it as we do, from the Earth.
orrery-lesson-tour = Take the tour of six real events, and earn gears.

orrery-control-orbit = Turn the view, or drag
orrery-control-zoom = Zoom, or the wheel
orrery-control-follow = Follow a body, or click it
orrery-control-hold = Pause time, reverse it
orrery-control-pace = Slower, faster
orrery-control-date = Type a date, go to today
orrery-control-overlays = Orbits, labels, facts
orrery-control-scale = Readable or true scale
orrery-control-telescope = From the Earth or from space
orrery-control-toy = Change speeds, sizes and planes
orrery-control-tour = The tour, its next stop

orrery-stop = Tour, { $some } of { $all }
orrery-stop-apollo = Apollo 11's Moon
orrery-story-apollo = The Sun always lights half the Moon; its phase is how much of that half faces us. It was a crescent on 20 July 1969, when Eagle landed just after local dawn.
orrery-stop-gathering = The gathering
orrery-story-gathering = The inner planets lap the outer ones again and again. On 10 March 1982 all eight stood on one side of the Sun, within about a quarter turn.
orrery-stop-eclipse = A total eclipse
orrery-story-eclipse = The Sun is 400 times as wide as the Moon and 400 times as far. On 11 July 1991 the Moon hid it from Mexico for nearly seven minutes.
orrery-stop-transit = Venus in transit
orrery-story-transit = Its orbit leans, so Venus nearly always passes above or below the Sun. In June 2012 it crossed the face: the black dot. It will not again until 2117.
orrery-stop-conjunction = Great conjunction
orrery-story-conjunction = Jupiter overtakes Saturn every twenty years. On 21 December 2020 they seemed a tenth of a degree apart, though Saturn was nearly twice as far.
orrery-stop-loop = The loop of Mars
orrery-story-loop = Mars seems to stop, go back and go on again. It does no such thing: the Earth, on the inside track, is overtaking it.
orrery-tour-finished = { $paid ->
    [0] That is the tour. The sky is yours.
   *[other] That is the tour: { $paid } gears go in your purse.
}

## The parabola lab

parabola-dial-speed = Speed
parabola-dial-angle = Angle
parabola-dial-height = Height
parabola-dial-gravity = Gravity
parabola-dial-mass = Mass
parabola-dial-size = Size
parabola-dial-drag = Air drag
parabola-dial-step = Step
parabola-world = World
parabola-no-world = None
parabola-never-lands = The ball would never land: gravity must be more than 0.
parabola-no-step = Time would never move on: the step must be more than 0.
parabola-too-many-steps = That flight would take too many steps.
parabola-locked = This challenge fixes that.

parabola-fire = Fire
parabola-slow = Slow
parabola-frames = Frames
parabola-arrows = Arrows
parabola-dots = Dots
parabola-compare = Compare
parabola-clear = Clear
parabola-export = Export

parabola-time = Time
parabola-distance = Distance
parabola-height = Height
parabola-speed = Speed
parabola-apex = Apex
parabola-range = Range
parabola-error = Error
parabola-blew-up = blew up
parabola-velocity = v
parabola-acceleration = a
parabola-change = Δx { $x } m, Δy { $y } m
parabola-frame = Frame { $number }: was + change
parabola-frame-sums =
    x:  { $x } m
    y:  { $y } m
parabola-frame-back = Back
parabola-frame-on = Forward

parabola-method = Method
parabola-method-exact = Formula
parabola-method-fine = Fine steps
parabola-method-euler = Explicit Euler
parabola-method-semi-implicit = Semi-implicit
parabola-method-verlet = Verlet
parabola-method-rk4 = RK4
parabola-about-exact = The formula goes straight to any time. With air there is none, so tiny steps stand in.
parabola-about-euler = Explicit Euler moves at the old velocity, so it floats. Half the step, half the error.
parabola-about-semi-implicit = Semi-implicit Euler moves at the new velocity, so it sinks. Most games use it.
parabola-about-verlet = Verlet allows for gravity within the step. With air: half the step, a quarter of the error.
parabola-about-rk4 = RK4 looks four times in each step. With air: half the step, a sixteenth of the error.

parabola-plot-error = Error against time
parabola-plot-energy = Energy against time
parabola-nanometre = 1 nm
parabola-micrometre = 1 μm
parabola-millimetre = 1 mm
parabola-metre = 1 m

parabola-lesson-slide = Move a slider, or drag the barrel to aim.
parabola-lesson-fire = Fire!
parabola-lesson-type = Type a slider's value, or click on the figure.
parabola-lesson-method = Follow another method. Then lengthen the step, and watch it drift.
parabola-lesson-frames = See a throw as a game does: one frame at a time.

parabola-control-choose = Choose a slider
parabola-control-slide = Move it
parabola-control-type = Type its value
parabola-control-method = Follow the next method
parabola-control-time = Slow motion, frame by frame
parabola-control-frame = A frame back, a frame on
parabola-control-aids = Arrows, time dots, all methods
parabola-control-clear = Clear the kept trails
parabola-control-export = Save the throw as CSV

parabola-ask-name = Save the throw as
parabola-nothing-to-export = Fire first: there is no throw to save.
parabola-export-unnamed = Give the file a plain name, with no folder in it.
parabola-export-failed = Could not write { $file }: { $cause }
parabola-exported = Saved { $file }

parabola-hit = A hit!
parabola-short = Short by { $n } m.
parabola-long = Long by { $n } m.
parabola-walled = The wall was in the way.
parabola-missed-hoop = It must go through the hoop.
parabola-shots = Shots
parabola-next = Next challenge
parabola-won-in = { $shots ->
    [one] One shot
   *[other] { $shots } shots
}

parabola-challenge-powder = More powder
parabola-goal-powder = Land on the flag. Only the speed is yours to set.
parabola-moral-powder = Range goes with the square of speed: twice as fast is four times as far.
parabola-challenge-two-angles = Two ways there
parabola-goal-two-angles = The speed is fixed. Find an angle that lands on the flag.
parabola-moral-two-angles = A low throw and a high one land together if their angles add up to 90°.
parabola-challenge-wall = Over the wall
parabola-goal-wall = Clear the wall, and drop onto the flag behind it.
parabola-moral-wall = With no air, a ball comes down as steeply as it went up.
parabola-challenge-tower = From the tower
parabola-goal-tower = The barrel is level. Raise the cannon until it reaches.
parabola-moral-tower = A level shot falls for just as long as a dropped ball does.
parabola-challenge-moon = On the Moon
parabola-goal-moon = Gravity is a sixth of ours. Reach the flag.
parabola-moral-moon = A sixth of the gravity: six times the height, the time and the range.
parabola-challenge-hoop = Through the hoop
parabola-goal-hoop = Pass through the hoop, then land on the flag.
parabola-moral-hoop = Cannon, hoop and flag: three points fix a parabola.
parabola-challenge-which-world = Which world?
parabola-goal-which-world = This throw carried 27 m. Find a world where it does.
parabola-moral-which-world = Mars or Mercury: Mars is larger but less dense, and they pull alike.
parabola-challenge-thick-air = Thick air
parabola-goal-thick-air = A big ball meets a lot of air. Change only its mass.
parabola-moral-thick-air = Mass matters only in air: the same push slows a heavy ball less.
parabola-challenge-drift = The lying machine
parabola-goal-drift = The true ball falls short, but here Euler's counts. Change the step.
parabola-moral-drift = The same throw, another step, another range. That is why games fix their step.
parabola-challenge-jupiter = Jupiter
parabola-goal-jupiter = Crushing gravity, air and a wall. Land on the flag.
parabola-moral-jupiter = Air steepens the fall, which helps behind a wall.
