use std::convert::Infallible;
/// One page of a long list.
pub struct Page<T> {
    pub items: Vec<T>,
    /// Counted from 0.
    pub number: u32,
    pub has_more: bool,
}

impl<T> Page<T> {
    pub const LENGTH: u32 = 10;

    /// `query` takes how many items to skip, and how many to return at most.
    pub fn fetch<E>(number: u32, query: impl FnOnce(u32, u32) -> Result<Vec<T>, E>) -> Result<Self, E> {
        let mut items = query(number.saturating_mul(Self::LENGTH), Self::LENGTH + 1)?;
        let has_more = items.len() > Self::LENGTH as usize;
        items.truncate(Self::LENGTH as usize);
        Ok(Self { items, number, has_more })
    }

    pub fn of(number: u32, all: impl Iterator<Item = T>) -> Self {
        let Ok(page) = Self::fetch::<Infallible>(number, |skip, limit| {
            Ok(all.skip(skip as usize).take(limit as usize).collect())
        });
        page
    }

    /// Each item with its place in the whole list, from 1.
    pub fn ranked(&self) -> impl Iterator<Item = (u64, &T)> {
        (u64::from(self.number) * u64::from(Self::LENGTH) + 1..).zip(&self.items)
    }
}
