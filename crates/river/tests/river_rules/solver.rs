use std::collections::BTreeMap;

use river::{Bank, Chart, Party, Position, Puzzle, PuzzleError, ladder};

use crate::every_puzzle;

/// Priests and devils across, and whether the boat is.
type State = (i32, i32, bool);

/// The rules over again, sharing nothing with the solver.
struct BruteForce {
    priests: i32,
    devils: i32,
    seats: i32,
}

impl BruteForce {
    fn of(puzzle: Puzzle) -> Self {
        Self {
            priests: puzzle.everyone().priests.into(),
            devils: puzzle.everyone().devils.into(),
            seats: puzzle.seats().into(),
        }
    }

    fn is_safe(&self, (priests, devils, _): State) -> bool {
        [(priests, devils), (self.priests - priests, self.devils - devils)]
            .iter()
            .all(|&(p, d)| p >= 0 && d >= 0 && (p == 0 || p >= d))
    }

    fn cross(&self, (priests, devils, over): State, p: i32, d: i32) -> Option<State> {
        let way = if over { -1 } else { 1 };
        Some((priests + way * p, devils + way * d, !over))
            .filter(|&to| self.is_safe(to) && (1..=self.seats).contains(&(p + d)))
    }

    /// Crossings left from each state that can win, found by sweeping every state until none is added.
    fn distances(&self) -> BTreeMap<State, u32> {
        let mut known = BTreeMap::from([((self.priests, self.devils, true), 0)]);
        for distance in 1.. {
            let states = (0..=self.priests).flat_map(|p| (0..=self.devils).map(move |d| (p, d, distance % 2 == 0)));
            let leads_on = |from| {
                (0..49).filter_map(|load| self.cross(from, load / 7, load % 7)).any(|to| known.contains_key(&to))
            };
            let found: Vec<State> =
                states.filter(|&from| self.is_safe(from) && !known.contains_key(&from) && leads_on(from)).collect();
            if found.is_empty() {
                break;
            }
            known.extend(found.into_iter().map(|state| (state, distance)));
        }
        known
    }
}

#[test]
fn r9_every_puzzle_is_solved_from_every_position_as_briefly_as_brute_force_can() {
    let mut solvable = 0;
    for puzzle in every_puzzle() {
        let brute = BruteForce::of(puzzle);
        let (distances, chart) = (brute.distances(), Chart::of(puzzle));
        assert_eq!(chart.as_ref().ok().map(Chart::par), distances.get(&(0, 0, false)).copied(), "{puzzle}");
        let Ok(chart) = chart else { continue };
        solvable += 1;
        // Whichever best load a hint picks is legal and one crossing nearer, so hints always win soonest.
        for (&from @ (priests, devils, over), &left) in &distances {
            let position = Position {
                across: Party { priests: priests as u8, devils: devils as u8 },
                boat: if over { Bank::Goal } else { Bank::Start },
            };
            let after =
                |load: Party| brute.cross(from, load.priests.into(), load.devils.into()).map(|to| distances[&to] + 1);
            assert!(chart.best_loads(position).all(|load| after(load) == Some(left)), "{puzzle} from {from:?}");
            assert_eq!(chart.best_loads(position).next().is_some(), left > 0);
        }
        let end = chart
            .way(Position::START)
            .try_fold((0, 0, false), |from, (load, _)| brute.cross(from, load.priests.into(), load.devils.into()));
        assert_eq!(
            (end, chart.way(Position::START).count() as u32),
            (Some((brute.priests, brute.devils, true)), chart.par())
        );
    }
    assert_eq!(every_puzzle().count(), 1008);
    assert!(solvable > 400);
}

#[test]
fn r9_known_optima() {
    let par = |pairs, seats| Puzzle::new(pairs, pairs, seats).and_then(Chart::of).map(|chart| chart.par());
    assert_eq!([par(3, 2), par(4, 3), par(5, 3), par(6, 4)], [11, 9, 11, 9].map(Ok));
    assert_eq!([par(4, 2), par(6, 3)], [Err(PuzzleError::Impossible); 2]);
}

#[test]
fn r9_the_ladder_climbs_in_difficulty_and_in_pay() {
    let difficulty = ladder::RUNGS.map(|puzzle| Chart::of(puzzle).unwrap().difficulty());
    assert!(difficulty.len() >= 12 && difficulty.windows(2).all(|pair| pair[0] < pair[1]), "{difficulty:?}");
    let pay = ladder::RUNGS.map(ladder::gears_for_a_star);
    assert!(pay.is_sorted() && pay[0] > 0);
    assert_eq!(ladder::gears_for_a_star("1p0d1s".parse().unwrap()), 0);
}

#[test]
fn an_id_names_its_puzzle_however_it_is_typed() {
    assert!(every_puzzle().all(|puzzle| puzzle.to_string().parse() == Ok(puzzle)));
    assert_eq!(" 3P 3d 2S ".parse(), Ok(Puzzle::CLASSIC));
    for (id, error) in
        [("3p3d", PuzzleError::NotAnId), ("259p3d2s", PuzzleError::Priests), ("3p3d0s", PuzzleError::Seats)]
    {
        assert_eq!(id.parse::<Puzzle>(), Err(error));
    }
}
