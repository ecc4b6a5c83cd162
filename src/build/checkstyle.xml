<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter; these rules are about meaning and size. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="TypeName">
      <property name="format" value="^(?!.*(Utils?|Manager|Helper)$)[A-Z][a-zA-Z0-9]*$"/>
    </module>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="Thread\.sleep|printStackTrace\(\)"/>
      <property name="message" value="Inject the clock instead of sleeping; log instead of printing a trace."/>
    </module>
  </module>
</module>
