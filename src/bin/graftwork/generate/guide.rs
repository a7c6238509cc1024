//! The flags that steer a run, as one guide.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use graftwork::Guide;
use graftwork::grammar::limits::DENSITY_CELLS;

use crate::arguments::Steer;
use crate::failure::Failure;
use crate::source::Source;

/// The flags go over the file or, with none, over the guide of a resumed run.
pub fn from_flags(flags: &Steer, saved: Option<&Guide>) -> Result<Guide, Failure> {
    let read = |path: &Path| {
        let bytes =
            fs::read(path).map_err(|cause| Source::at(path).failure(format!("cannot read it: {cause}")))?;
        Guide::from_bytes(&bytes).map_err(|problem| Source::at(path).failure(problem))
    };
    let map = |path: &Path| {
        density(path).map_err(|cause| Source::at(path).failure(format!("cannot read it as a .png: {cause}")))
    };
    let given = Guide {
        keep_out: flags.keep_out.clone(),
        within: flags.within.clone(),
        density: flags.density.as_deref().map(map).transpose()?.unwrap_or_default(),
        faces: flags.want.iter().cloned().collect(),
        shapes: flags.shapes,
        weights: flags.weight.iter().cloned().collect(),
        limits: flags.limit.iter().cloned().collect(),
        ..Guide::default()
    };
    Ok(flags.guide.as_deref().map(read).transpose()?.or(saved.cloned()).unwrap_or_default().under(&given))
}

/// Each pixel's brightness, times its opacity.
fn density(path: &Path) -> Result<Vec<Vec<f64>>, Box<dyn std::error::Error>> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    if u64::from(width) * u64::from(height) > DENSITY_CELLS as u64 {
        return Err(format!("{width} x {height} pixels are more than the limit of {DENSITY_CELLS}").into());
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes)?;
    let value = |pixel: &[u8]| {
        let (colors, opacity) = pixel.split_at(if pixel.len() < 3 { 1 } else { 3 });
        let brightness = colors.iter().map(|&part| f64::from(part)).sum::<f64>() / colors.len() as f64;
        (brightness * opacity.first().map_or(1.0, |&opacity| f64::from(opacity) / 255.0)).round()
    };
    Ok(bytes
        .chunks(frame.line_size)
        .map(|row| row.chunks(frame.color_type.samples()).map(value).collect())
        .collect())
}
