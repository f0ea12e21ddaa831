//! An agent plays in the window with no key pressed, and ends with the program.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::pacman::{ONE_DOT, WON};
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// An agent that always walks right, and would stay after its input has ended.
const AGENT: &str = r#"
echo $$ > pid
echo '{"protocol": 1}'
while read -r line; do
    case $line in '{"type":"turn"'*)
        turn=$((turn + 1))
        echo "{\"turn\": $turn, \"action\": \"right\"}"
    esac
done
sleep 60
"#;

/// Watches the agent win, and then presses Ctrl+C in the terminal.
pub(super) fn run(rig: &Rig) -> Result<()> {
    rig.save_file("agent.sh", AGENT.as_bytes())?;
    let app = rig
        .laberinto("play pacman --move-time 10 --record game.replay")
        .flag("--agent", "sh agent.sh")
        .level(ONE_DOT)
        .open()?;
    app.wait_for_caption(WON)?;
    app.save("won")?;
    app.stop(Stop::INTERRUPT)?;
    Stop::INTERRUPT.check(&app.wait_for_exit()?)?;

    let pid = fs::read_to_string(rig.path("pid"))?;
    let is_running = Path::new("/proc").join(pid.trim()).exists();
    ensure!(!is_running, "the agent is still running");
    let state = rig.json("replay game.replay --verify")?;
    ensure!(state["outcome"] == "won", "the replay ends in {state}");
    Ok(())
}
