// Package nginxtest runs the manual's nginx configuration, for tests and benchmarks.
package nginxtest

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// ErrMissing means that there is nothing to run.
var ErrMissing = errors.New("nginx is not installed")

// Start puts nginx, as the manual's page configures it, in front of the replicas
// at two URLs. It keeps its files in folder.
func Start(page, folder, first, second string) (url string, stop func() error, err error) {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			return "", nil, ErrMissing
		}
	}
	manual, err := os.ReadFile(page)
	if err != nil {
		return "", nil, err
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	_, site, _ := strings.Cut(string(manual), "```nginx\n")
	site, _, _ = strings.Cut(site, "```")
	site = strings.NewReplacer("127.0.0.1:8081", addressOf(first), "127.0.0.1:8082", addressOf(second), "listen 80", "listen "+free.Addr().String()).Replace(site)
	configuration := `daemon off; master_process off; pid nginx.pid; error_log errors.log; events {}
		http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;` + "\n" + site + "}"

	nginx := exec.Command(program, "-p", folder, "-c", "nginx.conf", "-e", "errors.log")
	nginx.Stderr = os.Stderr
	if err := errors.Join(free.Close(), os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(configuration), 0o600), nginx.Start()); err != nil {
		return "", nil, err
	}
	stop = func() error { return errors.Join(nginx.Process.Signal(syscall.SIGTERM), nginx.Wait()) }
	for range 1000 {
		if connection, err := net.Dial("tcp", free.Addr().String()); err == nil {
			return "http://" + free.Addr().String(), stop, connection.Close()
		}
		time.Sleep(10 * time.Millisecond)
	}
	return "", nil, errors.Join(errors.New("nginx has not started"), stop())
}

func addressOf(url string) string { return strings.TrimPrefix(url, "http://") }
