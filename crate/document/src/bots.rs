//! Changes to the bots that a designer has saved.

use custodian_model::{BotKind, MAX_BOTS, Scenario, Skill};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BotEdit {
    /// Saves one more, with the sliders of this one and a name that is not taken.
    Copy(BotKind),
    /// Gives a saved bot these sliders and this name. All that named it follows.
    Set(BotKind, Skill),
    /// Its bounds go with it, and if it had the player, the careful bot takes over.
    Delete(BotKind),
}

impl BotEdit {
    pub(crate) fn apply(self, scenario: &mut Scenario) -> Result<(), String> {
        match self {
            Self::Copy(bot) => copy(bot, scenario),
            Self::Set(bot, skill) => set(bot, skill, scenario),
            Self::Delete(bot) => {
                scenario.bots.remove(place_of(bot, scenario)?);
                scenario.bounds.retain(|bound| bound.bot != Some(bot));
                rename(bot, BotKind::Careful, scenario);
                Ok(())
            }
        }
    }
}

fn copy(bot: BotKind, scenario: &mut Scenario) -> Result<(), String> {
    let mut skill = scenario.skill_of(bot).ok_or("that bot has no sliders to copy")?;
    if scenario.bots.len() >= MAX_BOTS {
        return Err(format!("a level has at most {MAX_BOTS} saved bots"));
    }
    let mut names = (1..).map(|number| format!("bot-{number}"));
    skill.name = names.find(|name| scenario.find_bot(name).is_err()).unwrap_or_default();
    scenario.bots.push(skill);
    Ok(())
}

fn set(bot: BotKind, mut skill: Skill, scenario: &mut Scenario) -> Result<(), String> {
    let place = place_of(bot, scenario)?;
    skill.name = skill.name.trim().into();
    scenario.bots.remove(place);
    if let Some((_, fault)) = skill.faults(&scenario.bots).into_iter().next() {
        return Err(fault);
    }
    rename(bot, BotKind::named(&skill.name)?, scenario);
    scenario.bots.insert(place, skill);
    Ok(())
}

fn place_of(bot: BotKind, scenario: &Scenario) -> Result<usize, String> {
    let place = scenario.bots.iter().position(|saved| saved.name == bot.name());
    place.ok_or_else(|| format!("`{}` is not a saved bot", bot.name()))
}

fn rename(old: BotKind, new: BotKind, scenario: &mut Scenario) {
    let of_bounds = scenario.bounds.iter_mut().map(|bound| &mut bound.bot);
    for named in of_bounds.chain([&mut scenario.bot]).filter(|named| **named == Some(old)) {
        *named = Some(new);
    }
}
