//! Measures processor time, which other programs on the machine disturb less than the time on the wall.

use cpu_time::ProcessTime;

/// Short work is repeated, up to this often or for this many milliseconds.
const REPEATS: usize = 15;
const ENOUGH: f64 = 300.0;

#[derive(Clone, Copy)]
pub struct Clock {
    pub quick: bool,
}

impl Clock {
    pub fn times(self, usual: usize) -> usize {
        if self.quick { 1 } else { usual }
    }

    /// Prints the best time of some work, and returns its last result.
    pub fn report<T>(self, name: &str, mut work: impl FnMut() -> T) -> T {
        let mut times = Vec::new();
        loop {
            let (time, result) = once(&mut work);
            times.push(time);
            if times.len() == self.times(REPEATS) || times.iter().sum::<f64>() > ENOUGH {
                print(name, quantile(times, 0.0));
                return result;
            }
        }
    }
}

/// The milliseconds that some work takes, and its result.
pub fn once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = ProcessTime::now();
    let result = std::hint::black_box(work());
    (started.elapsed().as_secs_f64() * 1e3, result)
}

pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).saturating_sub(1)]
}

pub fn print(name: &str, value: f64) {
    println!("{name}\t{value}");
}
