# Sourced by ./mvnw and ./bottlenose: points JAVA_HOME at a JDK 25 or later, whatever the default Java is.

# In the C locale, as in a container or a cron job, Java can neither open nor print a name with an accent.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8

is_jdk_25() {
  [ -x "$1/bin/javac" ] && grep -qsE '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$1/release"
}

find_jdk_25() {
  default_javac=$(readlink -f "$(command -v javac)" 2>/dev/null) || default_javac=
  default_jdk=${default_javac%/bin/javac}
  for jdk in "${JAVA_HOME:-}" "$default_jdk" "${default_jdk%/*}"/* /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* \
    /opt/java/* /opt/*jdk* "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    "${HOME:-}"/.asdf/installs/java/* "${HOME:-}"/.local/share/mise/installs/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if is_jdk_25 "$jdk"; then
      export JAVA_HOME="$jdk"
      return
    fi
  done
  echo "Bottlenose needs a JDK 25: install one (openjdk-25-jdk, or Temurin from adoptium.net), or set JAVA_HOME to it." >&2
  exit 3
}

find_jdk_25
