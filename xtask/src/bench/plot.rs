//! Time against size, on logarithmic axes.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

use super::figures::{Case, Figures, count};

const COLORS: [RGBColor; 4] =
    [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115), RGBColor(204, 121, 167)];
const PANELS: [(&str, &[&str]); 2] =
    [("Generating", &["generate"]), ("Snapshot and mesh", &["snapshot", "mesh"])];

pub fn draw(cases: &[Case], path: &Path) -> Result<()> {
    let page = SVGBackend::new(path, (900, 400)).into_drawing_area();
    page.fill(&WHITE)?;
    let inputs = cases.chunk_by(|a, b| a.input() == b.input());
    let inputs: Vec<_> = inputs.filter(|sizes| sizes.len() > 1 && sizes[0].input().is_some()).collect();
    for (area, (title, parts)) in page.split_evenly((1, 2)).iter().zip(PANELS) {
        let mut chart = ChartBuilder::on(area)
            .caption(title, ("sans-serif", 20))
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d((7e2..1.5e6).log_scale(), (0.1..1e5).log_scale())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .label_style(("sans-serif", 15))
            .x_desc("Edges")
            .x_label_formatter(&|edges| count(*edges))
            .y_label_formatter(&|&ms| if ms < 1e3 { format!("{ms} ms") } else { format!("{} s", ms / 1e3) })
            .draw()?;
        let point = |figures: &Figures| {
            figures.get("edges").zip(parts.iter().map(|part| figures.get(part)).sum::<Option<f64>>())
        };
        for (sizes, color) in inputs.iter().zip(COLORS) {
            let points = sizes.iter().filter_map(|case| point(&case.figures));
            chart
                .draw_series(LineSeries::new(points, color.filled().stroke_width(2)).point_size(3))?
                .label(sizes[0].input().unwrap_or_default())
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], color.stroke_width(2)));
        }
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperLeft).label_font(("sans-serif", 15)).draw()?;
    }
    Ok(page.present()?)
}
