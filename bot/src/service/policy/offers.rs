//! Draws and takebacks, which need the consent of everyone who has not left.

use sovereign_data::{Revision, Seat, Seats};
use sovereign_rules::Side;

use crate::service::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Unanimous,
    Pending,
}

impl Consent {
    fn of(seats: &Seats, agrees: impl Fn(&Seat) -> bool) -> Self {
        if seats.remaining().all(|(_, seat)| agrees(seat)) { Self::Unanimous } else { Self::Pending }
    }
}

/// Who made the offer that a button names, if it still stands and is not `side`'s own.
pub fn maker(
    seats: &Seats,
    side: Side,
    on_button: Revision,
    offer: impl Fn(&Seat) -> Option<Revision>,
) -> Result<Side, Refusal> {
    if offer(&seats[side]) == Some(on_button) {
        return Err(Refusal::OwnOffer);
    }
    seats.others(side).find(|&other| offer(&seats[other]) == Some(on_button)).ok_or(Refusal::NoOffer)
}

pub fn is_draw_offered_to(seats: &Seats, side: Side) -> bool {
    seats.others(side).any(|other| seats[other].draw_offer.is_some())
}

/// Offers a draw, or joins those who have. All of them keep the revision of the first.
pub fn agree_to_draw(seats: &mut Seats, side: Side, at: Revision) -> Result<Consent, Refusal> {
    let standing = seats.iter().find_map(|(_, seat)| seat.draw_offer);
    if seats[side].draw_offer.replace(standing.unwrap_or(at)).is_some() {
        return Err(Refusal::AlreadyOffered);
    }
    if standing.is_none() && std::mem::replace(&mut seats[side].has_offered_draw, true) {
        return Err(Refusal::OfferedThisMove);
    }
    Ok(consent_to_draw(seats))
}

pub fn consent_to_draw(seats: &Seats) -> Consent {
    Consent::of(seats, |seat| seat.draw_offer.is_some())
}

/// The computer grants every takeback.
pub fn grants(seat: &Seat, request: Revision) -> bool {
    seat.player.level().is_some() || seat.takeback_consent.or(seat.takeback_request) == Some(request)
}

pub fn ask_takeback(seats: &mut Seats, side: Side, at: Revision) -> Result<Consent, Refusal> {
    if seats.others(side).any(|other| seats[other].takeback_request.is_some()) {
        return Err(Refusal::OtherRequest);
    }
    if seats[side].takeback_request.is_some() {
        return Err(Refusal::AlreadyOffered);
    }
    // Only a request that someone must answer counts as the one of this move.
    let needs_answer = seats.remaining().any(|(other, seat)| other != side && !grants(seat, at));
    if needs_answer && seats[side].has_asked_takeback {
        return Err(Refusal::OfferedThisMove);
    }
    seats[side].takeback_request = Some(at);
    seats[side].has_asked_takeback |= needs_answer;
    Ok(if needs_answer { Consent::Pending } else { Consent::Unanimous })
}

pub fn drop_draw(seats: &mut Seats) {
    seats.iter_mut().for_each(|(_, seat)| seat.draw_offer = None);
}

pub fn grant_takeback(seats: &mut Seats, side: Side, request: Revision) -> Consent {
    seats[side].takeback_consent = Some(request);
    Consent::of(seats, |seat| grants(seat, request))
}

pub fn drop_takeback(seats: &mut Seats) {
    seats.iter_mut().for_each(|(_, seat)| (seat.takeback_request, seat.takeback_consent) = (None, None));
}

/// A person's move ends any request for a takeback, and any offer of a draw that they have not joined.
/// They may then make one of each again.
pub fn lapse(seats: &mut Seats, mover: Side) {
    (seats[mover].has_offered_draw, seats[mover].has_asked_takeback) = (false, false);
    if seats[mover].draw_offer.is_none() {
        drop_draw(seats);
    }
    if seats[mover].player.level().is_none() {
        drop_takeback(seats);
    }
}

#[cfg(test)]
mod tests {
    use sovereign_data::{Clock, Player, UserId};

    use super::*;

    fn table_of(count: u64) -> (Seats, Vec<Side>) {
        let seat = |user| Seat::new(Player::Person(UserId(user)), String::new(), Clock::None);
        let seats: Seats = (0..count).map(seat).collect();
        let sides = seats.sides().collect();
        (seats, sides)
    }

    #[test]
    fn only_the_last_consent_carries_an_offer_at_any_table() {
        for count in 2..=4 {
            let (mut seats, sides) = table_of(count);
            seats[sides[0]].takeback_request = Some(Revision(7));
            assert_eq!(agree_to_draw(&mut seats, sides[0], Revision(7)).unwrap(), Consent::Pending);
            for &side in &sides[1..] {
                let expected =
                    if Some(&side) == sides.last() { Consent::Unanimous } else { Consent::Pending };
                assert_eq!(agree_to_draw(&mut seats, side, Revision(7)).unwrap(), expected);
                assert_eq!(grant_takeback(&mut seats, side, Revision(7)), expected);
            }
        }
    }

    #[test]
    fn an_offer_of_a_draw_outlasts_the_moves_of_those_who_agree() {
        let (mut seats, sides) = table_of(4);
        for &side in &sides[..2] {
            agree_to_draw(&mut seats, side, Revision(0)).unwrap();
            lapse(&mut seats, side);
        }
        assert!(is_draw_offered_to(&seats, sides[3]));
        lapse(&mut seats, sides[2]);
        assert!(!is_draw_offered_to(&seats, sides[3]));
    }
}
