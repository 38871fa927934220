//! An atlas as files in a folder, which it may share with other atlases and with anything else.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use beamsmith_bake::Palette;
use beamsmith_files::{Outputs, list, read};

use super::{
    Atlas, AtlasError, Name,
    index::{self, Index, Seal},
    source,
};

impl Atlas {
    /// Adds the atlas's files to `outputs`, with the removal of the pages that an earlier atlas of
    /// this name leaves over. Refuses to replace a file that did not come from such an atlas.
    pub fn write(&self, folder: &Path, name: &Name, outputs: &mut Outputs) -> Result<(), AtlasError> {
        let mut files = vec![
            (name.file("idx"), index::encode(self)),
            (name.file("pal"), self.palette.bios_entries()),
            (name.file("h"), source::c_header(self, name).into()),
            (name.file("inc"), source::assembler_include(self, name).into()),
        ];
        files
            .extend(self.pages.iter().enumerate().map(|(page, bytes)| (name.page_file(page), bytes.clone())));
        let mut earlier = earlier_files(folder, name);
        for (file, contents) in files {
            let path = folder.join(&file);
            if !earlier.remove(&file) && path.exists() {
                return Err(AtlasError::NotOurs { path, name: name.to_string() });
            }
            outputs.add(path, contents);
        }
        earlier.into_iter().for_each(|stale| outputs.remove(folder.join(stale)));
        Ok(())
    }

    /// Reads an atlas, and checks every file against its index.
    pub fn read(folder: &Path, name: &Name) -> Result<Self, AtlasError> {
        let Index { slot, frames, palette, pages, labels } = read_index(folder, name)?;
        let path = folder.join(name.file("pal"));
        let palette = Palette::from_bios_entries(slot, &read_sealed(&path, palette)?)
            .map_err(|fault| AtlasError::Damaged { path, fault: fault.to_string() })?;
        let pages = pages.into_iter().enumerate().map(|(page, seal)| {
            let path = folder.join(name.page_file(page));
            let bytes = read_sealed(&path, seal)?;
            match palette.first_stray(&bytes) {
                Some(at) => {
                    Err(AtlasError::Damaged { path, fault: format!("byte {at} is not in the palette") })
                }
                None => Ok(bytes),
            }
        });
        Ok(Self { frames, pages: pages.collect::<Result<_, _>>()?, palette, labels })
    }
}

/// The atlases in a folder, in order of name: at least one.
pub fn names_in(folder: &Path) -> Result<Vec<Name>, AtlasError> {
    let stem = |entry: PathBuf| Name::new(entry.file_name()?.to_str()?.strip_suffix(".idx")?).ok();
    let stems = list(folder)?.into_iter().filter_map(stem);
    // Other programs write .idx files too. A damaged index of ours still has a page beside it.
    let is_atlas =
        |name: &Name| has_magic(folder, name) || beamsmith_files::is_file(&folder.join(name.page_file(0)));
    let mut names: Vec<Name> = stems.filter(is_atlas).collect();
    names.sort();
    if names.is_empty() { Err(AtlasError::NoAtlas { folder: folder.into() }) } else { Ok(names) }
}

fn has_magic(folder: &Path, name: &Name) -> bool {
    read(&folder.join(name.file("idx"))).is_ok_and(|bytes| bytes.starts_with(&index::MAGIC))
}

fn read_index(folder: &Path, name: &Name) -> Result<Index, AtlasError> {
    let path = folder.join(name.file("idx"));
    index::decode(&path, &read(&path)?)
}

fn read_sealed(path: &Path, expected: Seal) -> Result<Vec<u8>, AtlasError> {
    let bytes = read(path)?;
    let fault = match Seal::of(&bytes) {
        found if found == expected => return Ok(bytes),
        found if found.length == expected.length => "its checksum is not the one in the index".into(),
        found => format!("it has {} bytes, and the index says {}", found.length, expected.length),
    };
    Err(AtlasError::Damaged { path: path.into(), fault })
}

/// The files that an earlier atlas of this name wrote.
fn earlier_files(folder: &Path, name: &Name) -> HashSet<String> {
    let generated = |file: &String| read(&folder.join(file)).is_ok_and(|text| source::is_generated(&text));
    let mut files: HashSet<String> =
        ["h", "inc"].map(|kind| name.file(kind)).into_iter().filter(generated).collect();
    if files.is_empty() && !has_magic(folder, name) {
        return files;
    }
    files.extend([name.file("idx"), name.file("pal")]);
    files.extend(listed_pages(folder, name).unwrap_or_else(|| {
        // With the index damaged, take the unbroken run of pages. Page 10 of `hero` has the same
        // file name as page 0 of `hero1`, so the other atlases have their say.
        let others = names_in(folder).unwrap_or_default();
        let taken: HashSet<String> =
            others.iter().filter_map(|other| listed_pages(folder, other)).flatten().collect();
        let run = (0..).map(|page| name.page_file(page));
        run.take_while(|file| folder.join(file).exists() && !taken.contains(file)).collect()
    }));
    files
}

fn listed_pages(folder: &Path, name: &Name) -> Option<Vec<String>> {
    Some((0..read_index(folder, name).ok()?.pages.len()).map(|page| name.page_file(page)).collect())
}
