fn main() {
    // `include_dir!` does not notice when files are added or removed.
    println!("cargo::rerun-if-changed=../../assets/icons");
    println!("cargo::rerun-if-changed=../../assets/text");
}
