<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.4.dtd">
<LexicalResource>
  <Lexicon id="mini" language="por" label="Mini" version="1">
    <LexicalEntry id="w1">
      <Lemma writtenForm="ótimo" partOfSpeech="a"/>
      <Form writtenForm="ótima"/>
      <Form writtenForm="otimo" script="Zsym"/>
      <Sense id="s1" synset="mini-1-a" n="2">
        <SenseRelation relType="antonym" target="s2"/>
        <SenseRelation relType="exemplifies" target="mini-4-n"/>
        <Count>7</Count>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="w2">
      <Lemma writtenForm="péssimo" partOfSpeech="a"/>
      <Sense id="s2" synset="mini-2-s"/>
    </LexicalEntry>
    <LexicalEntry id="w3">
      <Lemma writtenForm="má_ação" partOfSpeech="n"/>
      <Sense id="s3" synset="mini-3-n"/>
    </LexicalEntry>
    <Synset id="mini-1-a" ili="i1" partOfSpeech="a">
      <Definition>muito bom</Definition>
      <Definition language="eng">very good</Definition>
    </Synset>
    <Synset id="mini-2-s" ili="in" partOfSpeech="s">
      <SynsetRelation relType="similar" target="mini-9-a"/>
    </Synset>
    <Synset id="mini-3-n" ili="nil" partOfSpeech="n">
      <SynsetRelation relType="hypernym" target="mini-4-n"/>
    </Synset>
    <Synset id="mini-4-n" ili="" partOfSpeech="n">
      <SynsetRelation relType="hyponym" target="mini-3-n"/>
      <SynsetRelation relType="mero_part" target="mini-3-n"/>
    </Synset>
  </Lexicon>
  <Lexicon id="tiny" language="en-GB" label="Tiny" version="1">
    <LexicalEntry id="w4">
      <Lemma writtenForm="great" partOfSpeech="a"/>
      <Sense id="s4" synset="tiny-1-a"/>
    </LexicalEntry>
    <Synset id="tiny-1-a" ili="i1" partOfSpeech="a"/>
  </Lexicon>
</LexicalResource>
