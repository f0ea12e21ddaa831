//! One tick of an online room: the client's update, and what follows from it.

use std::mem;

use laberinto_net::News;
use laberinto_net::protocol::{Member, Roster};
use laberinto_views::assets::ART;

use super::{Online, name_of};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::screens::online::feed::emote_name;
use crate::screens::online::view::MatchView;
use crate::screens::{Change, joining};

impl Online {
    /// Talks to the server, and follows what it says. If the program `is_seen`,
    /// the match moves on by a tick.
    pub(in crate::screens::online) fn update(
        &mut self,
        is_seen: bool,
        cabinet: &mut Cabinet,
    ) -> Change {
        let (now, was_playing) = ((cabinet.stopwatch)(), self.is_running());
        if is_seen {
            let view = &mut self.view;
            let inputs = mem::take(&mut self.inputs);
            self.client.update(now, &inputs, |session, step| {
                view.iter_mut().for_each(|view| view.follow(session, step));
            });
        } else {
            self.client.update_unseen(now);
        }
        let changes = [
            self.feed.tick(),
            self.follow_news(cabinet),
            self.follow_room(cabinet),
            self.follow_match(is_seen, cabinet),
        ];
        let has_new_status = self.status != *self.client.status();
        self.status = self.client.status().clone();
        if has_new_status && self.ending().is_some() {
            self.keep_replay(cabinet);
            cabinet.speaker.stop_effects();
            return Change::Everything;
        }
        if self.announce_match(cabinet)
            || was_playing && self.follow_end(cabinet)
        {
            return Change::Everything;
        }
        let has_changed = has_new_status || changes.contains(&true);
        if has_changed { Change::Picture } else { Change::None }
    }

    /// Whether the client has a match that is not over.
    fn is_running(&self) -> bool {
        self.client.timeline().is_some_and(|timeline| !timeline.is_over())
    }

    /// Handles the client's news. Returns whether there was any.
    fn follow_news(&mut self, cabinet: &mut Cabinet) -> bool {
        let mut has_news = false;
        while let Some(news) = self.client.take_news() {
            has_news = true;
            match (news, self.client.link()) {
                (News::Welcomed(_, token), Some(link)) => {
                    self.network.enter_room(&link, token)
                }
                (News::Emote(from, emote), _) => {
                    let texts = &cabinet.texts;
                    let member = self.client.roster().member(from);
                    let name = member.map(|own| name_of(own, texts));
                    let (name, icon) =
                        (name.unwrap_or_default(), emote_name(emote));
                    let values: [(_, &dyn ToString); 2] =
                        [("name", &name), ("words", &texts.get(icon))];
                    let text = texts.with("emote.said", &values);
                    self.feed.post(ART.still(icon), text, Some(from));
                    cabinet.play_menu_sound("type");
                }
                (News::Rebuilding, _) => {
                    let text = cabinet.texts.get("online.rebuilding");
                    self.feed.post(ART.still("online.globe"), text, None);
                }
                _ => {}
            }
        }
        has_news
    }

    /// Follows new settings and a new roster. Returns whether there were any.
    fn follow_room(&mut self, cabinet: &mut Cabinet) -> bool {
        let (settings, roster) = (self.client.settings(), self.client.roster());
        let has_new_settings = settings != self.settings.as_ref();
        if !has_new_settings && *roster == self.roster {
            return false;
        }
        let old = mem::replace(&mut self.roster, roster.clone());
        if has_new_settings
            || old.places != roster.places
            || old.stage != roster.stage
        {
            self.settings = settings.cloned();
            self.choice = settings.and_then(|it| Choice::of_room(it, roster));
        }
        if !old.members.is_empty() {
            self.report_changes(&old, cabinet);
        } else if let Some(member) = self.own_member() {
            // A member who comes back after a reload is as he was before,
            // except that a second person must join again.
            self.people.is_spectator = member.people == 0;
            if !self.roster.is_playing {
                self.send_people();
            }
        }
        true
    }

    /// Says in the feed how the roster differs from the `old` one.
    fn report_changes(&mut self, old: &Roster, cabinet: &Cabinet) {
        let (new, own) = (&self.roster, self.client.member());
        let start = self.client.timeline().map(|timeline| timeline.start());
        let is_in_match = |member: &Member| {
            let mut seats = start.iter().flat_map(|it| it.seats_of(member.id));
            new.is_playing && seats.next().is_some()
        };
        let mut lines = Vec::new();
        for member in new.members.iter().filter(|it| Some(it.id) != own) {
            let was_away = old.member(member.id).map(|before| before.is_away);
            lines.push(match (was_away, member.is_away) {
                (None, _) => {
                    (member, ART.still("online.globe"), "online.joined")
                }
                _ if !is_in_match(member) => continue,
                (Some(false), true) => {
                    (member, ART.still("online.away"), "online.dropped")
                }
                (Some(true), false) => {
                    (member, ART.still("online.ready"), "online.returned")
                }
                _ => continue,
            });
        }
        let gone = old.members.iter().filter(|it| new.member(it.id).is_none());
        lines.extend(
            gone.map(|member| {
                (member, ART.still("online.away"), "online.left")
            }),
        );
        let host = new.member(new.host).filter(|_| new.host != old.host);
        lines.extend(
            host.map(|host| {
                (host, ART.still("online.host"), "online.new-host")
            }),
        );
        for (member, icon, text) in lines {
            let name = name_of(member, &cabinet.texts);
            let text = cabinet.texts.with(text, &[("name", &name)]);
            self.feed.post(icon, text, None);
        }
        if let Some(choice) = &self.choice
            && new.members.len() != old.members.len()
        {
            let has_joined = new.members.len() > old.members.len();
            joining::announce(choice.title, has_joined, cabinet);
        }
    }

    /// Keeps the view up to date with the match. Returns whether its picture
    /// may have changed.
    fn follow_match(&mut self, is_seen: bool, cabinet: &mut Cabinet) -> bool {
        let Some((timeline, member)) =
            self.client.timeline().zip(self.client.member())
        else {
            return false;
        };
        let number = timeline.start().number;
        if self.view.as_ref().is_none_or(|view| view.number != number) {
            self.view = MatchView::new(timeline, member, &cabinet.texts);
        }
        // A room sends its settings before any match.
        let (Some(view), Some(settings)) = (&mut self.view, &self.settings)
        else {
            return false;
        };
        view.seat(self.people.devices(), timeline, &self.roster, settings);
        let is_shown = is_seen && number == self.announced;
        if is_shown {
            view.animate(timeline, cabinet);
        }
        is_shown && !timeline.is_over()
    }

    /// Whether a match has just begun, or has been found running.
    fn announce_match(&mut self, cabinet: &mut Cabinet) -> bool {
        let view = self.view.as_ref().filter(|_| self.is_playing());
        let Some(view) = view.filter(|view| view.number != self.announced)
        else {
            return false;
        };
        self.announced = view.number;
        if !view.has_seats() {
            let name = if self.own_seats().is_empty() {
                "online.you-watch"
            } else {
                "online.you-wait"
            };
            self.feed.post_for_long(
                ART.still("online.eye"),
                cabinet.texts.get(name),
            );
        }
        if view.choice.lineup.places.len() > view.seats().count() {
            cabinet.notices.post(cabinet.texts.get("online.free-seat"));
        }
        true
    }

    /// Saves the replay if the match is over. Returns whether it was stopped
    /// before its end, so that it has no result to show.
    fn follow_end(&mut self, cabinet: &mut Cabinet) -> bool {
        let timeline = self.client.timeline().filter(|it| it.is_over());
        let Some(timeline) = timeline else { return false };
        let game = timeline.confirmed();
        let was_stopped = !game.has_ended() || game.pause().is_some();
        self.keep_replay(cabinet);
        if was_stopped {
            cabinet.speaker.stop_effects();
            let text = cabinet.texts.get("online.stopped");
            self.feed.post(ART.still("online.host"), text, None);
        }
        was_stopped
    }
}
