//! What every command that plays a run is told: which run, and what to change in it.

use crate::{failure::Failure, input, names, retuning::Retuning};
use custodian_model::{
    BotKind, MAX_RECORDED_TICKS, MachineId, Param, Problem, Setup, Viewpoint, seconds, tick_at,
};
use custodian_play::{Drift, Session, Variation, shown_run};
use custodian_sandbox::World;

#[derive(clap::Args)]
pub struct Run {
    /// A scenario file, a level file, a shipped level's name, or a link
    #[arg(value_name = "FILE_OR_LINK")]
    pub input: String,
    /// Use this seed in place of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run for this long in place of the scenario's time
    #[arg(long, value_name = "S")]
    seconds: Option<f64>,
    /// Let this bot play in place of the scenario's: novice, careful, veteran, explorer,
    /// sneaker, runner, follower, or one of the scenario's `bots`
    #[arg(long, value_name = "NAME", value_parser = names::bot)]
    pub bot: Option<BotKind>,
    #[command(flatten)]
    pub tuning: Retuning,
}

#[derive(clap::Args)]
pub struct SeveralBots {
    /// Give the runs to these bots in turn
    #[arg(long, value_name = "NAME,NAME", value_parser = names::bot, value_delimiter = ',', conflicts_with = "bot")]
    bots: Vec<BotKind>,
    /// Give the runs to each bot in turn, shipped or saved; the follower only if the player has a route
    #[arg(long, conflicts_with_all = ["bot", "bots"])]
    all_bots: bool,
}

impl SeveralBots {
    /// Each once. There are none if neither flag was given.
    pub fn chosen(&self, setup: &Setup) -> Result<Vec<BotKind>, Problem> {
        if self.all_bots {
            return Ok(setup.scenario.bots_suited_to(&setup.level));
        }
        let mut chosen = Vec::new();
        for bot in &self.bots {
            let bot = find_bot(*bot, "--bots", setup)?;
            if !chosen.contains(&bot) {
                chosen.push(bot);
            }
        }
        Ok(chosen)
    }
}

/// The scenario's bot that a flag names, in any letter case.
pub fn find_bot(bot: BotKind, flag: &str, setup: &Setup) -> Result<BotKind, Problem> {
    setup.scenario.find_bot(bot.name()).map_err(|cause| Problem::whole(flag, cause))
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use; the results are the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

impl Run {
    /// The one run to play. Of a link with a what-if, that is the run that was on show.
    pub fn setup(&self) -> Result<Setup, Failure> {
        Ok(self.adjust(shown_run(input::open(&self.input)?)?)?)
    }

    pub fn adjust(&self, mut setup: Setup) -> Result<Setup, Problem> {
        let bot = self.bot.map(|bot| find_bot(bot, "--bot", &setup)).transpose()?;
        let variation = Variation { seed: self.seed, seconds: self.seconds, bot };
        variation.apply(&mut setup.scenario).map_err(|it| Problem::whole("--seconds", it))?;
        if self.bot == Some(BotKind::Follower) && setup.level.player.route.is_none() {
            say!("--bot: warning: the level has no `player.route`, so the follower explores");
        }
        self.tuning.apply(&mut setup)?;
        Ok(setup)
    }
}

/// Plays it to its last tick, keeping all that the page would.
pub fn played(mut setup: Setup) -> Result<Session, Problem> {
    let scenario = &mut setup.scenario;
    let tick = tick_at(scenario.seconds);
    if tick > MAX_RECORDED_TICKS {
        let message = format!("this command replays at most {} s", seconds(MAX_RECORDED_TICKS));
        return Err(Problem::whole("--seconds", message));
    }
    scenario.recording.ticks = scenario.recording.ticks.max(tick);
    scenario.view = Some(Viewpoint { tick, ..Viewpoint::default() });
    let mut session = Session::open(setup)?;
    session.settle();
    warn_of_drift(session.drift());
    Ok(session)
}

/// The machine that `--who` names.
pub fn machine(id: &str, world: &World) -> Result<MachineId, Problem> {
    world.stage.level.find_machine(id).map_err(|cause| Problem::whole("--who", cause))
}

/// The machine that a question is about, if it names none: the first that stalks.
pub fn stalker(world: &World) -> Option<MachineId> {
    world
        .machines()
        .iter()
        .find(|machine| machine.mind.tuning().on(Param::StalkAllowed))
        .map(|machine| machine.id)
}

pub fn warn_of_drift(drift: Option<Drift>) {
    drift.into_iter().for_each(|drift| say!("warning: {drift}"));
}
