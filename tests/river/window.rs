//! The real window, by real clicks and keys.

use river::{Layout, Party, Point, Position, Puzzle, View};
use serde_json::Value;

use crate::common::{Desktop, Sandbox, number};

const HEAD_HEIGHT: f32 = 1.55;

struct Player<'a> {
    desktop: Desktop<'a>,
    puzzle: Puzzle,
    state: Value,
    camera_swings: bool,
}

fn is_still(state: &Value) -> bool {
    let figures = state["figures"].as_array().unwrap();
    !state["boat"]["bank"].is_null() && figures.iter().all(|figure| figure["stage"].is_null())
}

impl<'a> Player<'a> {
    fn at(mut desktop: Desktop<'a>) -> Self {
        let state = desktop.await_state("the first frames", |state| number(state, "/tick") > 40.0);
        Self { desktop, puzzle: state["puzzle"].as_str().unwrap().parse().unwrap(), state, camera_swings: true }
    }

    #[track_caller]
    fn until(&mut self, what: &str, test: impl FnMut(&Value) -> bool) {
        self.state = self.desktop.await_state(what, test);
    }

    fn click(&mut self, [x, y, z]: Point) {
        let turned = self.camera_swings && self.state["boat"]["bank"] == "goal";
        let View { eye, target } = View::of(Layout(self.puzzle), 0.0);
        let (x, z) = if turned { (-x, -z) } else { (x, z) };
        let (sine, cosine) = (eye[1] - target[1]).atan2(eye[2]).sin_cos();
        let (below, ahead) = (eye[1] - y, eye[2] - z);
        let pixels = 360.0 / (View::DEGREES.to_radians() / 2.0).tan() / (ahead * cosine + below * sine);
        let (left, top) = (640.0 + x * pixels, 360.0 + (below * cosine - ahead * sine) * pixels);
        assert!((10.0..1270.0).contains(&left) && (130.0..600.0).contains(&top), "off screen at {left}, {top}");
        self.desktop.xdotool(&format!("mousemove {left:.0} {top:.0} click 1"));
    }

    fn is_aboard(&self, figure: usize) -> bool {
        !self.state["figures"][figure]["place"]["seat"].is_null()
    }

    fn click_head(&mut self, figure: usize) {
        let [x, y, z] = [0, 1, 2].map(|axis| number(&self.state, &format!("/figures/{figure}/at/{axis}")) as f32);
        self.click([x, y + HEAD_HEIGHT, z]);
    }

    /// Boards or lands it, and waits until it is there, so that it is in the way of no later click.
    fn move_figure(&mut self, figure: usize) {
        let place = self.state["figures"][figure]["place"].clone();
        self.click_head(figure);
        self.until("a figure to move", |state| state["figures"][figure]["place"] != place && is_still(state));
    }

    fn ferry(&mut self, load: Party) {
        let figures = 0..self.puzzle.figures();
        let within_reach = |&figure: &usize| {
            self.is_aboard(figure) || self.state["figures"][figure]["place"]["bank"] == self.state["boat"]["bank"]
        };
        let mut candidates: Vec<usize> = figures.clone().filter(within_reach).collect();
        candidates.sort_by_key(|&figure| !self.is_aboard(figure));
        let puzzle = self.puzzle;
        let of_kind = |kind| candidates.iter().copied().filter(move |&figure| puzzle.kind(figure) == kind);
        let crew: Vec<usize> =
            river::Kind::BOTH.into_iter().flat_map(|kind| of_kind(kind).take(load.of(kind).into())).collect();
        for wanted_aboard in [false, true] {
            for figure in figures.clone() {
                if crew.contains(&figure) == wanted_aboard && self.is_aboard(figure) != wanted_aboard {
                    self.move_figure(figure);
                }
            }
        }
        let crossings = number(&self.state, "/crossings");
        self.click([number(&self.state, "/boat/x") as f32, 0.25, 0.0]);
        self.until("the crossing", |state| number(state, "/crossings") > crossings);
    }
}

fn saved(sandbox: &Sandbox, pointer: &str) -> Option<Value> {
    let text = std::fs::read_to_string(sandbox.path("home/progress.json")).ok()?;
    serde_json::from_str::<Value>(&text).ok()?.pointer(pointer).cloned()
}

#[test]
fn r2_the_mouse_wins_the_classic_in_eleven_crossings_and_stars_pay_once() {
    let sandbox = Sandbox::new();
    let mut player = Player::at(Desktop::open(&sandbox, "play river --no-time-limit"));
    for (load, _) in river::Chart::of(Puzzle::CLASSIC).unwrap().way(Position::START) {
        player.ferry(load);
    }
    player.until("the win", |state| state["outcome"] == "won");
    assert_eq!((number(&player.state, "/crossings"), number(&player.state, "/stars")), (11.0, 3.0));
    player.desktop.await_log("showing the river's result");
    player.desktop.wait("the pay", |_| saved(&sandbox, "/gears").filter(|gears| *gears == 18));

    player.desktop.xdotool("key z");
    player.until("the undo", |state| state["crossings"] == 10);
    player.desktop.xdotool("key y");
    player.desktop.await_log("showing the river's result");
    player.desktop.xdotool("key x");
    player.desktop.wait("the restart's save", |_| {
        saved(&sandbox, "/river/games/3p3d2s").filter(|game| game.to_string().contains(",r@"))
    });
    assert_eq!(saved(&sandbox, "/gears"), Some(18.into()));
}

#[test]
fn each_of_twenty_four_figures_can_be_clicked() {
    let sandbox = Sandbox::new();
    let mut player = Player::at(Desktop::open(&sandbox, "play river --puzzle 12p12d6s --no-time-limit"));
    // Pointing is only tried on figures at rest, so each is sent back before the next.
    for figure in 0..24 {
        player.click_head(figure);
        player.until("a figure to board", |state| !is_still(state));
        assert!(player.is_aboard(figure), "the click meant for figure {figure} went astray");
        player.desktop.xdotool("key z");
        player.until("the undo", is_still);
        let tick = number(&player.state, "/tick");
        player.until("the glide", |state| number(state, "/tick") > tick + 30.0);
    }
}

#[test]
fn r5_r7_keys_lose_and_undo_and_the_game_and_its_switches_survive_quitting() {
    let sandbox = Sandbox::new();
    let mut player = Player::at(Desktop::open(&sandbox, "play river"));
    player.desktop.xdotool("key 1");
    player.until("a priest", |state| !is_still(state));
    player.desktop.xdotool("key space");
    player.desktop.await_log("showing the river's loss");
    player.desktop.xdotool("key z");
    player.until("the loss", |state| state["outcome"] == "lost");
    player.until("the undo", |state| state["outcome"] == "playing");
    player.desktop.xdotool("key 3");
    player.until("a devil", |state| !is_still(state));
    player.desktop.xdotool("key space");
    player.until("the crossing", |state| state["crossings"] == 1);

    player.desktop.xdotool("key r");
    player.desktop.await_log("opened river-rules");
    player.desktop.wait("the save", |_| {
        saved(&sandbox, "/river/games/3p3d2s")
            .filter(|game| game.to_string().contains(",b3@") && game.to_string().contains(",g@"))
    });
    drop(player);

    let mut progress: Value = serde_json::from_str(&sandbox.read("home/progress.json")).unwrap();
    progress["river"]["reduced_motion"] = true.into();
    progress["river"]["time_limit_off"] = true.into();
    sandbox.write("home/progress.json", progress.to_string());
    let mut player = Player { camera_swings: false, ..Player::at(Desktop::open(&sandbox, "play river")) };
    assert_eq!((&player.state["crossings"], &player.state["seconds_left"]), (&0.into(), &Value::Null));
    player.desktop.xdotool("key z");
    player.until("the old game", |state| state["crossings"] == 1);
    let tick = number(&player.state, "/tick");
    player.until("the glide", |state| number(state, "/tick") > tick + 40.0);
    // This click finds the priest only if the camera has stayed on its own side.
    player.move_figure(0);
    assert_eq!(player.state["figures"][0]["place"]["bank"], "goal");

    // The list of puzzles opens on the game in play, and resumes it.
    player.desktop.xdotool("key m");
    player.desktop.await_log("opened the river's menu");
    player.desktop.xdotool("key Down Return");
    player.desktop.await_log("opened river-puzzles");
    // A menu takes no key in its first frame, and a spare one does nothing in play.
    player.desktop.wait("the puzzle to open", |desktop| {
        desktop.xdotool("key Return sleep 0.5");
        (desktop.log().matches("entered the river").count() == 2).then_some(())
    });
    player.until("a new run", |state| state["tick"] == 2);
    assert_eq!(player.state["figures"][0]["place"]["bank"], "goal");
}
