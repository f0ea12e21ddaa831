//! Real nginx, with the file that is shipped, in front of two servers.
//! `.ci/run nginx` runs this.

use std::net::TcpListener;

use super::*;

/// Makes a private authority, and the server's certificate.
const CERTIFICATES: &str = "\
    new='req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2' \
    && openssl $new -subj /CN=authority -keyout ca.key -out ca.pem \
    && openssl $new -subj /CN=server -keyout privkey.pem -out fullchain.pem \
        -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 \
        -addext basicConstraints=critical,CA:FALSE";

/// Starts nginx on a free port of loopback, and returns it with its URL.
fn start_nginx(shell: &Shell, servers: [&Running; 2]) -> (Running, String) {
    let mut script = Command::new("sh");
    script.args(["-c", CERTIFICATES]).current_dir(shell.path(""));
    Run::of(&mut script).assert_says(0, &[]);
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let shipped =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../packaging/nginx.conf");
    let site = fs::read_to_string(shipped)
        .unwrap()
        .replace("127.0.0.1:7420", address_of(&servers[0].url()))
        .replace("127.0.0.1:7421", address_of(&servers[1].url()))
        .replace("listen 443", &format!("listen {free}"))
        .replace("listen [::]:443 ssl;", "")
        .replace("/etc/ssl/laberinto/", "");
    assert_eq!(site.matches("listen ").count(), 1);
    assert!(site.contains(&format!("listen {free} ")));
    let folders = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
        .map(|name| format!("{name}_temp_path {name};\n"))
        .concat();
    let whole = format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr;\n\
         events {{}}\nhttp {{\naccess_log off;\n{folders}{site}}}"
    );
    fs::write(shell.path("nginx.conf"), whole).unwrap();
    let mut command = Command::new("nginx");
    command
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(shell.path(""));
    let nginx = Running::start(&mut command);
    wait_for(|| {
        let errors = nginx.printed("errors");
        assert!(!errors.contains("[emerg]"), "{errors}");
        TcpStream::connect(free).ok()
    });
    (nginx, format!("https://{free}/"))
}

/// The status that curl gets from `url`, with these `headers`.
fn status(shell: &Shell, url: &str, headers: &[&str]) -> String {
    let mut curl = Command::new("curl");
    curl.args(["--silent", "--noproxy", "*", "--max-time", "20", url]);
    curl.args(["--output", "/dev/null", "--write-out", "%{http_code}"]);
    curl.args(headers.iter().flat_map(|header| ["--header", header]));
    Run::of(curl.arg("--cacert").arg(shell.path("ca.pem"))).output
}

#[test]
#[ignore = "needs nginx, openssl and curl"]
fn nginx_routes_by_the_code_over_https_and_passes_a_draining_server_by() {
    let shell = shell();
    let [a, b] = ["a", "b"].map(|letter| {
        let flags = "--listen 0 --site site --trust-proxy 127.0.0.1";
        Running::new(&shell, &format!("serve --letter {letter} {flags}"))
    });
    let (_nginx, url) = start_nginx(&shell, [&a, &b]);
    let trusting = |arguments: &str| {
        let mut command = shell.command(arguments);
        Running::start(command.env("SSL_CERT_FILE", shell.path("ca.pem")))
    };
    let host = format!("{HOST} --server {url}");
    shell.run(&host).assert_refused(1, &["certificate"]);
    for (path, expected) in [
        ("", "200"),
        ("online.json", "200"),
        ("metrics", "404"),
        ("%6detrics", "404"),
    ] {
        assert_eq!(status(&shell, &format!("{url}{path}"), &[]), expected);
    }

    // Each server counts the refusals that reach it.
    let foreign =
        ["Origin: https://other.example", "X-Forwarded-For: 192.0.2.9"];
    for code in ["a000000", "A000000", "a000000", "b000000", "B000000"] {
        let socket = format!("{url}ws?room={code}");
        assert_eq!(status(&shell, &socket, &foreign), "403");
    }
    a.wait_for_metric("refusals_total{reason=\"foreign-origin\"} 3");
    b.wait_for_metric("refusals_total{reason=\"foreign-origin\"} 2");
    // A page of its own gets past that check, to the lack of an upgrade.
    let own = format!("Origin: {}", url.trim_end_matches('/'));
    assert_eq!(status(&shell, &format!("{url}ws"), &[&own]), "400");

    // The second room goes to the server that has fewer connections.
    let mut hosts = [(); 2].map(|()| {
        let host = trusting(&host);
        (host.url(), host)
    });
    hosts.sort_by(|one, other| one.0.cmp(&other.0));
    assert!(hosts[0].0.contains("=A") && hosts[1].0.contains("=B"));
    let pairs = hosts
        .map(|(link, host)| (host, trusting(&format!("join {link} --bot"))));
    a.wait_for_metric("matches 1");
    a.signal(Signal::TERM);
    a.wait_for_metric("draining 1");
    let later = [(); 2].map(|()| trusting(&host));
    assert!(later.iter().all(|host| host.url().contains("=B")));
    assert!(a.get("/metrics").contains("reason=\"shutting-down\""));
    for (host, guest) in pairs {
        final_state(host, guest);
    }
    let ended = a.finish();
    ended.assert_says(0, &["address=127.0.0.1 reason=foreign-origin"]);
    assert!(trusting(&host).url().contains("=B"));
}
