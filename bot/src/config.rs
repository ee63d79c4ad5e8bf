//! The settings, from the environment or a `.env` file.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::{env, fs, io, num::NonZeroU64};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::decode;

pub const HOW_TO_GET_A_TOKEN: &str = "To get a token, open https://discord.com/developers/applications, create an \
    application, and press Reset Token on its Bot page. Put it in the environment or in your settings file as \
    DISCORD_TOKEN=…. That file is .env in this folder, unless --settings names another. \
    To try the game without Discord, run the `web` or the `play` command.";

const USUAL_FILE: &str = ".env";
const NAMES: [&str; 7] = [
    "DISCORD_TOKEN",
    "DATABASE_PATH",
    "BACKUP_DIR",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "WEB_URL",
    "WEB_LISTEN",
];
/// How like a setting's name another must be, from 0 to 1, to be taken for a misspelling. The environment is full of
/// other programs' names, and the file is ours.
const LIKENESS_IN_ENVIRONMENT: f64 = 0.75;
const LIKENESS_IN_FILE: f64 = 0.35;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Has no `Debug`, so that the token cannot slip into a log.
pub struct Config {
    /// The file of settings, if there is one.
    pub file: Option<PathBuf>,
    token: Option<Setting>,
    pub database: PathBuf,
    pub backups: BackupSetting,
    pub guild: Option<NonZeroU64>,
    pub api_url: Option<String>,
    pub web: Option<Web>,
    /// A sentence on each name that seems meant as a setting, and is none.
    pub misspellings: Vec<String>,
}

/// Where the daily backups go.
#[derive(Debug, PartialEq, Eq)]
pub enum BackupSetting {
    /// In a folder beside the database, which is named after it.
    Beside,
    In(PathBuf),
    /// None is made each day. One before a migration still is, beside the database.
    Off,
}

/// Where the board in the browser is served.
pub struct Web {
    /// Its path ends in a slash.
    pub url: reqwest::Url,
    pub listen: SocketAddr,
}

struct Setting {
    value: String,
    /// Where the setting came from. Error messages name this, and never quote a value.
    origin: String,
}

impl Config {
    /// A file that is named takes the place of `.env`, and has to exist.
    pub fn load(named: Option<&Path>) -> Result<Self> {
        let path = named.unwrap_or(Path::new(USUAL_FILE));
        let text = match fs::read(path) {
            Ok(bytes) => Some(decode::text(&bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound && named.is_none() => None,
            Err(error) => return Err(error).with_context(|| format!("cannot read {}", path.display())),
        };
        if text.as_ref().is_some_and(|text| text.contains('\0')) {
            bail!("{} is not plain text. Save it as UTF-8", path.display());
        }
        let environment =
            env::vars_os().map(|(name, value)| (name.display().to_string(), value.display().to_string()));
        Self::from_sources(text.as_deref().map(|text| (path, text)), &environment.collect())
    }

    /// Reads a file's text without the environment.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::from_sources(Some((Path::new(USUAL_FILE), text)), &HashMap::new())
    }

    fn from_sources(file: Option<(&Path, &str)>, environment: &HashMap<String, String>) -> Result<Self> {
        let mut from_file = file.map(|(path, text)| read_file(path, text)).transpose()?.unwrap_or_default();
        let misspellings = misspellings(&from_file, environment);
        for name in NAMES {
            refuse_comment(name, environment.get(name).map_or("", |value| value.trim()))?;
        }
        let mut setting = |name: &str| {
            // Docker's `--env-file` and Windows's `set` keep the quotes.
            let bare = |value: &String| between_quotes(value.trim()).unwrap_or(value).trim().to_owned();
            let value = environment.get(name).map(bare).filter(|value| !value.is_empty());
            value.map(|value| Setting { value, origin: name.to_owned() }).or_else(|| from_file.remove(name))
        };
        let guild = setting("DISCORD_GUILD_ID").map(|id| {
            id.value.parse().map_err(|_| anyhow!("{} must be a server's id, which is a number", id.origin))
        });
        let web = setting("WEB_URL").map(|url| web(&url, setting("WEB_LISTEN")));
        Ok(Self {
            file: file.map(|(path, _)| path.to_owned()),
            web: web.transpose()?,
            token: setting("DISCORD_TOKEN"),
            database: setting("DATABASE_PATH").map_or("sovereign-chess.db".into(), |path| path.value.into()),
            backups: setting("BACKUP_DIR").map_or(Ok(BackupSetting::Beside), backup_setting)?,
            misspellings,
            guild: guild.transpose()?,
            api_url: setting("DISCORD_API_URL").map(|url| base_url(&url)).transpose()?,
        })
    }

    /// The token, without the quotes or the `Bot ` that are often pasted with it.
    pub fn token(&self) -> Result<&str> {
        let Some(Setting { value, origin }) = &self.token else {
            bail!("DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")
        };
        let words: Vec<_> = value.trim_matches(['"', '\'']).split_whitespace().collect();
        let token = match words[..] {
            [prefix, token] if prefix.eq_ignore_ascii_case("bot") => token,
            [token] => token,
            _ => "",
        };
        let is_plausible = !token.is_empty() && token.chars().all(|c| c.is_ascii_graphic());
        ensure!(is_plausible, "{origin} holds spaces or characters that no token has. {HOW_TO_GET_A_TOKEN}");
        Ok(token)
    }
}

fn misspellings(from_file: &HashMap<String, Setting>, environment: &HashMap<String, String>) -> Vec<String> {
    let is_set = |name: &str| {
        from_file.contains_key(name) || environment.get(name).is_some_and(|value| !value.is_empty())
    };
    let suspect = |name: &str, origin: &str, least: f64| {
        let likeness =
            |known: &str| strsim::normalized_damerau_levenshtein(&name.to_ascii_uppercase(), known);
        let nearest = NAMES.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))?;
        (name != nearest && likeness(nearest) >= least && !is_set(nearest))
            .then(|| format!("{origin} is no setting, and does nothing. Did you mean {nearest}?"))
    };
    let in_file =
        from_file.iter().filter_map(|(name, setting)| suspect(name, &setting.origin, LIKENESS_IN_FILE));
    let in_environment = environment.keys().filter_map(|name| suspect(name, name, LIKENESS_IN_ENVIRONMENT));
    let mut found: Vec<_> = in_file.chain(in_environment).collect();
    found.sort();
    found
}

/// systemd and Docker pass a comment on as part of the value, where a file of ours would end the value before it.
fn refuse_comment(name: &str, value: &str) -> Result<()> {
    let Some(start) = start_of_comment(&format!(" {value}")) else { return Ok(()) };
    if between_quotes(value).is_some() {
        return Ok(());
    }
    let comment = if name == "DISCORD_TOKEN" { "# …" } else { &value[start - 1..] };
    bail!(
        "{name} in the environment ends in the comment \"{comment}\", which was passed on as part of its value. \
         Move the comment to a line of its own. If the # belongs to the value, put the whole value in quotes"
    )
}

fn backup_setting(Setting { value, origin }: Setting) -> Result<BackupSetting> {
    if value.eq_ignore_ascii_case("off") {
        return Ok(BackupSetting::Off);
    }
    // Taken literally, `~/backups` would make a folder named `~`, which is dangerous to delete.
    ensure!(
        !value.starts_with('~'),
        "{origin} begins with ~, which only a shell understands; write the whole path"
    );
    Ok(BackupSetting::In(value.into()))
}

fn base_url(setting: &Setting) -> Result<String> {
    let url = reqwest::Url::parse(&setting.value).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url =
        url.with_context(|| format!("{} must be a URL such as http://127.0.0.1:8080", setting.origin))?;
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn web(url: &Setting, listen: Option<Setting>) -> Result<Web> {
    const DEFAULT: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8787);
    let is_plain = |url: &reqwest::Url| {
        let has_plain_path = url.path().chars().all(|c| c.is_ascii_alphanumeric() || "/-_.~".contains(c));
        has_plain_path && url.query().is_none() && url.fragment().is_none() && url.username().is_empty()
    };
    let parsed = base_url(url).ok().and_then(|base| format!("{base}/").parse().ok()).filter(is_plain);
    let url = parsed.with_context(|| {
        format!(
            "{} must be an address such as https://chess.example.org, with at most a plain path after it",
            url.origin
        )
    })?;
    let listen = listen.map(|Setting { value, origin }| {
        let address = value.parse().map(|port| SocketAddr::new(DEFAULT.ip(), port)).ok();
        address
            .or_else(|| value.to_socket_addrs().ok()?.next())
            .with_context(|| format!("{origin} must be an address and a port, such as {DEFAULT}"))
    });
    Ok(Web { url, listen: listen.transpose()?.unwrap_or(DEFAULT) })
}

/// Takes values literally. The usual `.env` readers follow the shell, and so refuse a space in
/// `Bot abc`, eat the backslashes of a Windows path, and quote the line, token and all, in errors.
fn read_file(path: &Path, text: &str) -> Result<HashMap<String, Setting>> {
    let file = path.display();
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with(['#', ';']) {
            continue;
        }
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let (name, value) = line
            .strip_prefix("export ")
            .unwrap_or(line)
            .split_once('=')
            .map(|(name, value)| (name.trim().to_ascii_uppercase(), value))
            .filter(|(name, _)| is_name(name))
            .with_context(|| format!("line {number} of {file} is not of the form NAME=value"))?;
        let value = unquote(value)
            .with_context(|| format!("line {number} of {file} has a quote that does not close"))?;
        if !value.is_empty() {
            let origin = format!("{name} on line {number} of {file}");
            settings.insert(name, Setting { value: value.to_owned(), origin });
        }
    }
    Ok(settings)
}

fn between_quotes(value: &str) -> Option<&str> {
    QUOTES.into_iter().find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close))
}

/// The value without its quotes, or without the comment that follows it.
fn unquote(value: &str) -> Option<&str> {
    for (open, close) in QUOTES {
        if let Some(inside) = value.trim_start().strip_prefix(open) {
            return Some(inside.split_once(close)?.0.trim());
        }
    }
    Some(value[..start_of_comment(value).unwrap_or(value.len())].trim())
}

fn start_of_comment(value: &str) -> Option<usize> {
    value.match_indices('#').map(|(at, _)| at).find(|&at| value[..at].ends_with(char::is_whitespace))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token_in(file: &str) -> Result<String> {
        Ok(Config::from_text(&decode::text(file.as_bytes()))?.token()?.to_owned())
    }

    #[test]
    fn a_token_is_read_however_it_was_saved() {
        for file in [
            "DISCORD_TOKEN=se.cr-et",
            "\u{feff}DISCORD_TOKEN=se.cr-et\r\n",
            "# comment\n\n  export DISCORD_TOKEN = \"se.cr-et\"  # mine",
            "DISCORD_TOKEN=Bot se.cr-et\t# mine",
            "DISCORD_TOKEN='Bot se.cr-et'",
            "discord_token=“se.cr-et”\nDISCORD_GUILD_ID=\nDISCORD_API_URL= # none",
        ] {
            assert_eq!(token_in(file).unwrap(), "se.cr-et", "{file}");
        }
    }

    #[test]
    fn a_file_in_utf16_with_no_byte_order_mark_is_to_be_saved_again() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let bytes: Vec<u8> = "DISCORD_TOKEN=secret".encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(&file, bytes).unwrap();
        let error = Config::load(Some(file.path())).err().unwrap();
        assert!(error.to_string().ends_with("Save it as UTF-8"), "{error}");
    }

    #[test]
    fn an_error_names_the_line_and_never_quotes_it() {
        for line in [
            "secret",
            "DISCORD_TOKEN=\"secret",
            "DISCORD_TOKEN=my secret",
            "DISCORD_GUILD_ID=secret",
            "DISCORD_API_URL=secret",
            "BACKUP_DIR=~/secret",
            "WEB_URL=secret",
            "WEB_URL=https://example.org/?secret",
            "WEB_LISTEN=secret\nWEB_URL=https://example.org",
        ] {
            let error = format!("{:#}", token_in(&format!("# settings\n{line}")).unwrap_err());
            assert!(error.contains("line 2 of .env") && !error.contains("secret"), "{error}");
        }
    }

    #[test]
    fn a_misspelt_name_is_noticed_and_other_programs_names_are_not() {
        let noticed = |file: &str, name: &str| {
            Config::from_sources(Some((Path::new(USUAL_FILE), file)), &[(name.into(), "1".into())].into())
                .unwrap()
                .misspellings
                .concat()
        };
        for (typed, meant) in [
            ("TOKEN", "DISCORD_TOKEN"),
            ("DB_PATH", "DATABASE_PATH"),
            ("BACKUP_FOLDER", "BACKUP_DIR"),
            ("GUILD_ID", "DISCORD_GUILD_ID"),
        ] {
            assert!(noticed(&format!("{typed}=1"), "HOME").ends_with(&format!("mean {meant}?")), "{typed}");
        }
        for (typed, meant) in
            [("WEB_ULR", "WEB_URL"), ("BACKUPDIR", "BACKUP_DIR"), ("discord_token", "DISCORD_TOKEN")]
        {
            assert!(noticed("", typed).ends_with(&format!("mean {meant}?")), "{typed}");
        }
        for other in ["DB_URL", "DATABASE_URL", "DISCORD_CLIENT_ID", "PATH"] {
            assert_eq!(
                noticed("COMPOSE_PROFILES=board\nBOARD_DOMAIN=example.org\nRUST_LOG=debug", other),
                ""
            );
        }
    }

    #[test]
    fn a_comment_that_came_with_a_value_in_the_environment_is_refused() {
        let read =
            |name: &str, value: &str| Config::from_sources(None, &[(name.into(), value.into())].into());
        let error = |name, value| read(name, value).err().unwrap().to_string();
        for value in ["games.db # the games", "\"games.db\"\t# the games", " # the games"] {
            assert!(error("DATABASE_PATH", value).contains("\"# the games\""), "{value}");
        }
        assert!(!error("DISCORD_TOKEN", "new #secret").contains("secret"));
        for (value, path) in [("games#1.db", "games#1.db"), ("'games #1.db'", "games #1.db")] {
            assert_eq!(read("DATABASE_PATH", value).unwrap().database, PathBuf::from(path));
        }
    }

    #[test]
    fn the_environment_wins_and_paths_stay_as_written() {
        let file = "DISCORD_TOKEN=file\nDATABASE_PATH=C:\\new games\\#1.db";
        let config = Config::from_sources(
            Some((Path::new(USUAL_FILE), file)),
            &[("DISCORD_TOKEN".into(), "environment".into())].into(),
        )
        .unwrap();
        assert_eq!(config.token().unwrap(), "environment");
        assert_eq!(config.database, PathBuf::from("C:\\new games\\#1.db"));
    }
}
