<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lifeboard</groupId>
    <artifactId>lifeboard</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine</artifactId>
  <description>Pure Java with no run-time dependencies: runs on the JVM and in the browser.</description>

  <build>
    <plugins>
      <!-- The browser tests compare against the same plain reference as the engine's tests. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- The English of the message files, as the resource bundle that exceptions are worded from. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <concat destfile="${project.build.outputDirectory}/lifeboard/english.properties"
                    encoding="UTF-8" outputencoding="UTF-8" overwrite="false">
                  <fileset dir="../static/messages" includes="**/*.en.json"/>
                  <filterchain>
                    <containsregex pattern='^\s*"([^"]+)": "(.*)",?\s*$' replace="\1=\2"/>
                  </filterchain>
                </concat>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Only install makes the sources and the Javadoc, so its own step is moved behind them. -->
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <phase>install</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <executions>
          <execution>
            <phase>install</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <doclint>none</doclint>
              <quiet>true</quiet>
              <groups>
                <group>
                  <title>The library: start at Life</title>
                  <packages>dev.lifeboard.engine</packages>
                </group>
                <group>
                  <title>The engine: only the names in the manual are promised</title>
                  <packages>dev.lifeboard.engine.*</packages>
                </group>
              </groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
        <executions>
          <execution>
            <id>default-install</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>with-sources-and-javadoc</id>
            <phase>install</phase>
            <goals>
              <goal>install</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
