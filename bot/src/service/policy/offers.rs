//! Draws and takebacks, which need the consent of every seat.

use sovereign_data::{Revision, Seat, Seats, SideNumber};

use crate::service::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Unanimous,
    Pending,
}

impl Consent {
    fn of(seats: &Seats, agrees: impl Fn(&Seat) -> bool) -> Self {
        if seats.iter().all(|(_, seat)| agrees(seat)) { Self::Unanimous } else { Self::Pending }
    }
}

/// Who made the offer that a button names, if it still stands and is not `side`'s own.
pub fn maker(
    seats: &Seats,
    side: SideNumber,
    on_button: Revision,
    offer: impl Fn(&Seat) -> Option<Revision>,
) -> Result<SideNumber, Refusal> {
    if offer(&seats[side]) == Some(on_button) {
        return Err(Refusal::OwnOffer);
    }
    seats.others(side).find(|&other| offer(&seats[other]) == Some(on_button)).ok_or(Refusal::NoOffer)
}

pub fn is_draw_offered_to(seats: &Seats, side: SideNumber) -> bool {
    seats.others(side).any(|other| seats[other].draw_offer.is_some())
}

/// Offers a draw, or joins those who have.
pub fn agree_to_draw(seats: &mut Seats, side: SideNumber, at: Revision) -> Result<Consent, Refusal> {
    if seats[side].draw_offer.replace(at).is_some() {
        return Err(Refusal::AlreadyOffered);
    }
    if !is_draw_offered_to(seats, side) && std::mem::replace(&mut seats[side].has_offered_draw, true) {
        return Err(Refusal::OfferedThisMove);
    }
    Ok(Consent::of(seats, |seat| seat.draw_offer.is_some()))
}

pub fn ask_takeback(seat: &mut Seat, at: Revision) -> Result<(), Refusal> {
    if seat.takeback_request.replace(at).is_some() {
        return Err(Refusal::AlreadyOffered);
    }
    if std::mem::replace(&mut seat.has_asked_takeback, true) { Err(Refusal::OfferedThisMove) } else { Ok(()) }
}

pub fn drop_draw(seats: &mut Seats) {
    seats.iter_mut().for_each(|(_, seat)| seat.draw_offer = None);
}

pub fn grant_takeback(seats: &mut Seats, side: SideNumber, request: Revision) -> Consent {
    seats[side].takeback_consent = Some(request);
    Consent::of(seats, |seat| seat.takeback_consent.or(seat.takeback_request) == Some(request))
}

pub fn drop_takeback(seats: &mut Seats, asker: SideNumber) {
    seats[asker].takeback_request = None;
    seats.iter_mut().for_each(|(_, seat)| seat.takeback_consent = None);
}

/// A move ends every request for a takeback, and any offer of a draw that its player has not joined.
/// They may then make one of each again.
pub fn lapse(seats: &mut Seats, mover: SideNumber) {
    (seats[mover].has_offered_draw, seats[mover].has_asked_takeback) = (false, false);
    if seats[mover].draw_offer.is_none() {
        drop_draw(seats);
    }
    seats.sides().for_each(|side| drop_takeback(seats, side));
}

#[cfg(test)]
mod tests {
    use sovereign_data::{Clock, Player, UserId};

    use super::*;

    fn table_of(count: u64) -> (Seats, Vec<SideNumber>) {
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
