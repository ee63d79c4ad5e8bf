use crate::canvas::Canvas;
use crate::sprite::Item;
use crate::{Scene, art, layout, raster};

impl Scene {
    /// The scene as an indexed PNG.
    pub fn to_png(&self) -> Vec<u8> {
        Canvas::draw(&layout::lay_out(self), self.view.theme).to_png()
    }

    /// The same picture the plain, slow way: one SVG through resvg, to a true-color PNG. It is the
    /// yardstick for [`Scene::to_png`] in tests and benchmarks.
    pub fn to_png_as_one_svg(&self) -> Vec<u8> {
        let page = layout::lay_out(self);
        let element = |&item| match item {
            Item::Fill { x, y, width, height, color } => art::rectangle(x, y, width, height, color),
            Item::Sprite { x, y, sprite } => {
                format!(
                    r#"<g transform="translate({x} {y})">{}</g>"#,
                    art::svg(sprite, self.view.theme.scheme())
                )
            }
        };
        let svg =
            raster::document(&page.items.iter().map(element).collect::<String>(), (page.width, page.height));
        raster::to_png(&svg, (page.scale.apply(page.width) as u32, page.scale.apply(page.height) as u32))
    }
}
