//! The names that cannot be a file's.

/// Whether Windows takes this file name for a device, as it does `CON` or `aux.tap`.
pub fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(port) => port.parse().is_ok_and(|digit: char| "0123456789¹²³".contains(digit)),
        None => ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::is_device_name;

    #[test]
    fn only_the_part_before_the_first_dot_names_a_device() {
        assert_eq!(["CON", "nul.tap", "Aux .2.lst", "com1", "LPT²"].map(is_device_name), [true; 5]);
        assert_eq!(["conan", "a.con", "com", "com10", ""].map(is_device_name), [false; 5]);
    }
}
