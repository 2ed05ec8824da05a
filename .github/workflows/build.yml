name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      MAVEN_VERSION: 3.10.3
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - name: Install Maven 3.10
        working-directory: ${{ runner.temp }}
        run: |
          mvn -B -q dependency:copy -DoutputDirectory=. "-Dartifact=org.apache.maven:apache-maven:$MAVEN_VERSION:tar.gz:bin"
          tar -xzf "apache-maven-$MAVEN_VERSION-bin.tar.gz"
          echo "$RUNNER_TEMP/apache-maven-$MAVEN_VERSION/bin" >> "$GITHUB_PATH"
      - name: Test, with and without a display
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: mvn -B -ntp verify
      - name: Package
        run: mvn -B -ntp -Ppackages -DskipTests package
      - uses: actions/upload-artifact@v7
        with:
          name: banjo-${{ runner.os }}
          if-no-files-found: error
          path: |
            app/target/packages/*.deb
            app/target/packages/*.dmg
            app/target/packages/*.msi
            app/target/packages/*.zip
